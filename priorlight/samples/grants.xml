<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE us-patent-grant SYSTEM "us-patent-grant-v46-2022-02-17.dtd" [ ]>
<us-patent-grant lang="EN" country="US">
<us-bibliographic-data-grant>
<publication-reference><document-id><country>US</country><doc-number>99000018</doc-number><kind>B2</kind><date>20240312</date></document-id></publication-reference>
<application-reference appl-type="utility"><document-id><country>US</country><doc-number>97000018</doc-number><date>20211004</date></document-id></application-reference>
<classifications-ipcr>
<classification-ipcr><section>H</section><class>01</class><subclass>B</subclass><main-group>12</main-group><subgroup>16</subgroup></classification-ipcr>
</classifications-ipcr>
<classifications-cpc><main-cpc>
<classification-cpc><section>H</section><class>01</class><subclass>B</subclass><main-group>12</main-group><subgroup>16</subgroup></classification-cpc>
</main-cpc></classifications-cpc>
<invention-title>Superconducting cable with a cooled radiation shield</invention-title>
<us-references-cited>
<us-citation><patcit><document-id><country>US</country><doc-number>2099/0000006</doc-number><kind>A1</kind><date>20201000</date></document-id></patcit><category>cited by examiner</category></us-citation>
<us-citation><patcit><document-id><country>US</country><doc-number>99000008</doc-number><kind>B1</kind><date>20180100</date></document-id></patcit><category>cited by examiner</category></us-citation>
</us-references-cited>
<us-parties>
<us-applicants><us-applicant app-type="applicant"><addressbook><orgname>Marrow &amp; Vane Cables plc</orgname></addressbook></us-applicant></us-applicants>
<inventors><inventor><addressbook><last-name>Example</last-name><first-name>Sierra</first-name></addressbook></inventor></inventors>
</us-parties>
</us-bibliographic-data-grant>
<abstract><p num="0000">A superconducting power cable returns its warmed coolant through a shield around the cold core, which intercepts most of the heat that leaks in.</p></abstract>
<description>
<heading level="1">BACKGROUND</heading>
<p num="0001">Heat leaks into a superconducting cable along its whole length. Cooling stations must therefore stand close together, which makes long links too costly.</p>
<heading level="1">DETAILED DESCRIPTION</heading>
<p num="0002">Liquid nitrogen keeps the core <b>12</b> at 70 K. The vapour flows back through the shield <b>16</b>, which it holds at 180 to 300 K depending on the distance from the station. This advantageously halves the heat load, so that stations can be 10 km apart.</p>
</description>
<claims>
<claim num="00001"><claim-text>1. A power cable comprising:
<claim-text>a core of superconducting tapes around a coolant channel;</claim-text>
<claim-text>a radiation shield that surrounds the core, the shield having
<claim-text>a return duct connected to the coolant channel, and</claim-text>
<claim-text>a reflective outer foil; and</claim-text></claim-text>
<claim-text>a vacuum jacket that surrounds the shield.</claim-text></claim-text></claim>
<claim num="00002"><claim-text>2. The cable of <claim-ref idref="CLM-00001">claim 1</claim-ref>, wherein the core carries at least 3 kA.</claim-text></claim>
</claims>
</us-patent-grant>
