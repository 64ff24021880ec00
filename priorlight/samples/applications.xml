<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE us-patent-application SYSTEM "us-patent-application-v46-2022-02-17.dtd" [ ]>
<us-patent-application lang="EN" country="US">
<us-bibliographic-data-application>
<publication-reference><document-id><country>US</country><doc-number>20990000004</doc-number><kind>A1</kind><date>20200521</date></document-id></publication-reference>
<application-reference appl-type="utility"><document-id><country>US</country><doc-number>97000004</doc-number><date>20191112</date></document-id></application-reference>
<classifications-ipcr>
<classification-ipcr><section>C</section><class>22</class><subclass>C</subclass><main-group>21</main-group><subgroup>02</subgroup></classification-ipcr>
<classification-ipcr><section>C</section><class>22</class><subclass>F</subclass><main-group>1</main-group><subgroup>043</subgroup></classification-ipcr>
</classifications-ipcr>
<classifications-cpc><main-cpc>
<classification-cpc><section>C</section><class>22</class><subclass>C</subclass><main-group>21</main-group><subgroup>02</subgroup></classification-cpc>
</main-cpc></classifications-cpc>
<invention-title>Aluminium casting alloy for thin-walled parts</invention-title>
<priority-claims><priority-claim kind="regional"><country>EP</country><doc-number>99000004.2</doc-number><date>20181116</date></priority-claim></priority-claims>
<us-parties>
<us-applicants><us-applicant app-type="applicant"><addressbook><orgname>Ardenfold Metals Ltd</orgname></addressbook></us-applicant></us-applicants>
<inventors><inventor><addressbook><last-name>Example</last-name><first-name>Echo</first-name></addressbook></inventor></inventors>
</us-parties>
</us-bibliographic-data-application>
<abstract><p num="0000">An aluminium-silicon casting alloy with a little magnesium and strontium fills thin moulds and is ductile enough to be riveted.</p></abstract>
<description>
<heading level="1">TECHNICAL FIELD</heading>
<p num="0001">The invention relates to aluminium alloys for high-pressure die casting.</p>
<heading level="1">BACKGROUND</heading>
<p num="0002">Alloys that flow well are rich in silicon. Unfortunately, coarse silicon plates make such castings brittle, and they crack when riveted.</p>
<heading level="1">SUMMARY</heading>
<p num="0003">The invention refines the silicon with strontium and limits the magnesium. The castings advantageously combine high strength with an elongation of more than 10%.</p>
<heading level="1">DETAILED DESCRIPTION</heading>
<p num="0004">The alloy contains, in weight percent, 6.5-8.5% Si, 0.2-0.3% Mg and 0.5-0.9% Mn. Fine Mg<sub>2</sub>Si particles harden it, and its density is about 2.68 g/cm<sup>3</sup>.</p>
<heading level="1">EXAMPLES</heading>
<p num="0005">Plates with a thickness of 3 mm were cast from a melt at 710&#xb0; C. They were annealed at 500-600 &#xb0;C for 1-2 h, quenched, and aged at 170&#xb0; C. for 6 h.</p>
<p num="0000"><tables num="00001"><table><tgroup cols="4">
<colspec colname="1"/><colspec colname="2"/><colspec colname="3"/><colspec colname="4"/>
<thead>
<row><entry namest="1" nameend="4">TABLE 1</entry></row>
<row><entry>Alloy</entry><entry>Si (wt%)</entry><entry>Mg (wt%)</entry><entry>Yield strength (MPa)</entry></row>
</thead>
<tbody>
<row><entry>1</entry><entry>7.0</entry><entry>0.25</entry><entry>205</entry></row>
<row><entry>2</entry><entry>8.2</entry><entry>0.28</entry><entry>221</entry></row>
<row><entry>3</entry><entry>10.5</entry><entry>0.55</entry><entry>248</entry></row>
</tbody>
</tgroup></table></tables></p>
</description>
<claims>
<claim num="00001"><claim-text>1. An aluminium casting alloy comprising:
<claim-text>6.5 to 8.5 wt% Si;</claim-text>
<claim-text>0.2 to 0.3 wt% Mg;</claim-text>
<claim-text>0.5 to 0.9 wt% Mn; and</claim-text>
<claim-text>100 to 250 ppm Sr, the balance being aluminium and impurities.</claim-text></claim-text></claim>
<claim num="00002"><claim-text>2. The alloy of <claim-ref idref="CLM-00001">claim 1</claim-ref>, containing less than 0.15 wt% Fe.</claim-text></claim>
<claim num="00003"><claim-text>3. A vehicle part cast from the alloy of <claim-ref idref="CLM-00001">claim 1</claim-ref> or 2.</claim-text></claim>
</claims>
</us-patent-application>
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE us-patent-application SYSTEM "us-patent-application-v46-2022-02-17.dtd" [ ]>
<us-patent-application lang="EN" country="US">
<us-bibliographic-data-application>
<publication-reference><document-id><country>US</country><doc-number>20990000009</doc-number><kind>A1</kind><date>20230105</date></document-id></publication-reference>
<application-reference appl-type="utility"><document-id><country>US</country><doc-number>97000009</doc-number><date>20220628</date></document-id></application-reference>
<classifications-ipcr>
<classification-ipcr><section>H</section><class>01</class><subclass>L</subclass><main-group>29</main-group><subgroup>786</subgroup></classification-ipcr>
<classification-ipcr><section>H</section><class>01</class><subclass>L</subclass><main-group>21</main-group><subgroup>477</subgroup></classification-ipcr>
</classifications-ipcr>
<classifications-cpc><main-cpc>
<classification-cpc><section>H</section><class>01</class><subclass>L</subclass><main-group>29</main-group><subgroup>786</subgroup></classification-cpc>
</main-cpc></classifications-cpc>
<invention-title>Thin-film transistor with an annealed oxide channel</invention-title>
<us-related-documents><us-provisional-application><document-id><country>US</country><doc-number>98000009</doc-number><date>20210702</date></document-id></us-provisional-application></us-related-documents>
<us-parties>
<us-applicants><us-applicant app-type="applicant"><addressbook><orgname>Quillon Semiconductor Corp.</orgname></addressbook></us-applicant></us-applicants>
<inventors><inventor><addressbook><last-name>Example</last-name><first-name>Romeo</first-name></addressbook></inventor></inventors>
</us-parties>
</us-bibliographic-data-application>
<abstract><p num="0000">A thin-film transistor has a crystalline indium oxide channel under a hafnium oxide gate dielectric. Annealing in oxygen removes vacancies and stabilises the threshold voltage.</p></abstract>
<description>
<heading level="1">TECHNICAL FIELD</heading>
<p num="0001">This disclosure relates to oxide semiconductor devices for displays and memories.</p>
<heading level="1">BACKGROUND</heading>
<p num="0002">Amorphous oxide channels contain oxygen vacancies. A drawback is that the threshold voltage drifts under light, which leaves ghost images on a display.</p>
<heading level="1">SUMMARY</heading>
<p num="0003">To address this, the channel is crystallised under a cap that supplies oxygen. The transistor therefore has higher mobility and better stability.</p>
<heading level="1">BRIEF DESCRIPTION OF THE DRAWINGS</heading>
<p num="0004"><figref>FIG. 1</figref> is a cross-section of a transistor.</p>
<heading level="1">DETAILED DESCRIPTION</heading>
<p num="0005">In <figref>FIG. 1</figref>, a channel <b>104</b> of In<sub>2</sub>O<sub>3</sub> lies on the surface of the substrate <b>102</b>. Its carrier concentration is 1&#xd7;10<sup>16</sup> to 5&#xd7;10<sup>17</sup> cm<sup>&#x2212;3</sup>, and the leakage current is below 10<sup>&#x2212;15</sup> A.</p>
<heading level="1">EXAMPLES</heading>
<p num="0006">A film with a thickness of 25 nm was sputtered at 0.5 Pa. The film was annealed at 550&#xb0; C. for 1 h in oxygen. Tracing with <sup>18</sup>O showed that oxygen had reached the whole channel.</p>
</description>
<claims>
<claim num="00001"><claim-text>1-5. (canceled)</claim-text></claim>
<claim num="00006"><claim-text>6. A thin-film transistor comprising:
<claim-text>a substrate;</claim-text>
<claim-text>a channel of crystalline indium oxide on the substrate, the channel having a thickness of 10 nm or more and 50 nm or less;</claim-text>
<claim-text>a gate dielectric of hafnium oxide on the channel; and</claim-text>
<claim-text>a gate electrode on the gate dielectric.</claim-text></claim-text></claim>
<claim num="00007"><claim-text>7. The transistor of <claim-ref idref="CLM-00006">claim 6</claim-ref>, wherein the channel is doped with tungsten.</claim-text></claim>
<claim num="00008"><claim-text>8. A method of making a transistor, comprising:
<claim-text>sputtering an indium oxide film onto a substrate;</claim-text>
<claim-text>covering the film with an oxide cap; and</claim-text>
<claim-text>annealing the film in oxygen at 500 to 600&#xb0; C.</claim-text></claim-text></claim>
</claims>
</us-patent-application>
