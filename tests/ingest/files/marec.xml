<patent-document lang="EN"><bibliographic-data>
<publication-reference><document-id><country>WO</country><doc-number>2099000021</doc-number><kind>A1</kind><date>20011106</date></document-id></publication-reference>
<application-reference><document-id><country>GB</country><doc-number>9800021</doc-number><kind>W</kind><date>19980825</date></document-id></application-reference>
<priority-claims><priority-claim><document-id><country>EP</country><doc-number>99000020</doc-number><kind>A</kind><date>19970725</date></document-id></priority-claim></priority-claims>
<technical-data><classification-ipc><main-classification>C23C 16/40</main-classification></classification-ipc><invention-title lang="EN">Coated tool</invention-title></technical-data>
<parties><applicant><name>Marrow &amp;amp; Vane</name></applicant><inventor><last-name>Example, Alpha</last-name></inventor></parties>
</bibliographic-data>
<abstract lang="en"><p>A tool.</p></abstract>
<description lang="en"><heading>EXAMPLE</heading><p num="0001">Grow 5 μm of Al<sub>2</sub>O<sub>3</sub> at 10<sup>-3</sup> Pa.</p></description>
<claims lang="de"><claim num="0001"><claim-text>Werkzeug mit einer Schicht.</claim-text></claim></claims>
<claims lang="en"><claim num="0001"><claim-text>1. A tool comprising:<claim-text>a coating.</claim-text></claim-text></claim></claims>
</patent-document>
