<ops:world-patent-data xmlns:ops="http://ops.epo.org" xmlns="http://www.epo.org/exchange"><exchange-documents><exchange-document><bibliographic-data>
<publication-reference><document-id document-id-type="docdb"><country>EP</country><doc-number>9900021</doc-number><kind>A1</kind></document-id>
<document-id document-id-type="epodoc"><doc-number>EP9900021</doc-number><date>20011106</date></document-id></publication-reference>
<classification-ipcr><text>C23C  16/    40            A I</text></classification-ipcr>
<application-reference><document-id document-id-type="epodoc"><doc-number>EP19990000021</doc-number><date>19980825</date></document-id></application-reference>
<priority-claim><document-id document-id-type="epodoc"><doc-number>EP19990000020</doc-number><date>19970725</date></document-id></priority-claim>
<parties><applicant><name>Marrow &amp; Vane [GB]</name></applicant><inventor><name>Example, Alpha</name></inventor></parties>
<invention-title lang="en">Coated tool</invention-title></bibliographic-data>
<abstract lang="en"><p>A tool.</p></abstract>
<description lang="en"><heading>EXAMPLE</heading><p num="0001">Grow 5 μm of Al<sub>2</sub>O<sub>3</sub> at 10<sup>-3</sup> Pa.</p></description>
<claims lang="de"><claim num="0001"><claim-text>Werkzeug mit einer Schicht.</claim-text></claim></claims>
<claims lang="en"><claim num="0001"><claim-text>1. A tool comprising:<claim-text>a coating.</claim-text></claim-text></claim></claims>
</exchange-document></exchange-documents></ops:world-patent-data>
