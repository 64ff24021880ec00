<ep-patent-document lang="en" country="EP" doc-number="9900021" kind="B1" date-publ="20011106"><SDOBI>
<B200><B210>99000021.3</B210><B220><date>19980825</date></B220></B200>
<B300><B310>99000020</B310><B320><date>19970725</date></B320><B330><ctry>EP</ctry></B330></B300>
<B500><B510><B511> 7C 23C 16/40 A</B511></B510><B540><B541>de</B541><B542>Werkzeug</B542><B541>en</B541><B542>Coated tool</B542></B540>
<B561><text>US-A- 99 000 003</text></B561></B500>
<B700><B731><snm>Marrow &amp; Vane</snm></B731><B721><snm>Example, Alpha, c/o Marrow</snm></B721></B700></SDOBI>
<abstract lang="en"><p>A tool.</p></abstract>
<description lang="en"><heading>EXAMPLE</heading><p num="0001">Grow 5 μm of Al<sub>2</sub>O<sub>3</sub> at 10<sup>-3</sup> Pa.</p></description>
<claims lang="de"><claim num="0001"><claim-text>Werkzeug mit einer Schicht.</claim-text></claim></claims>
<claims lang="en"><claim num="0001"><claim-text>1. A tool comprising:<claim-text>a coating.</claim-text></claim-text></claim></claims>
</ep-patent-document>
