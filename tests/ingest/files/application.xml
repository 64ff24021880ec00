<?xml version="1.0" encoding="UTF-8"?>
<patent-application-publication><subdoc-bibliographic-information>
<document-id><doc-number>20990000021</doc-number><kind-code>A1</kind-code><document-date>20011106</document-date></document-id>
<domestic-filing-data><application-number><doc-number>97000021</doc-number></application-number><filing-date>19980825</filing-date></domestic-filing-data>
<foreign-priority-data><priority-application-number><doc-number>99000020.1</doc-number></priority-application-number><filing-date>19970725</filing-date><country-code>EP</country-code></foreign-priority-data>
<technical-information><ipc>C23C016/40</ipc><title-of-invention>Coated tool</title-of-invention></technical-information>
<inventors><first-named-inventor><name><given-name>Alpha</given-name><family-name>Example</family-name></name></first-named-inventor></inventors>
<assignee><organization-name>Marrow &amp; Vane</organization-name></assignee>
</subdoc-bibliographic-information>
<subdoc-abstract><paragraph>A tool.</paragraph></subdoc-abstract>
<subdoc-description><section><heading>EXAMPLE</heading>
<paragraph><number>&lsqb;0001&rsqb;</number> Grow 5 &mgr;m of Al<highlight><subscript>2</subscript></highlight>O<highlight><subscript>3 </subscript></highlight>at 10<highlight><superscript>&minus;3 </superscript></highlight>Pa.</paragraph>
</section></subdoc-description>
<subdoc-claims><claim><claim-text><highlight><bold>1</bold></highlight>. A tool comprising: <claim-text>a coating.</claim-text></claim-text></claim></subdoc-claims>
</patent-application-publication>
