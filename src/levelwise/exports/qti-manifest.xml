<?xml version="1.0" encoding="utf-8"?>
<manifest identifier="{{ quiz }}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <organizations/>
  <resources>
    <resource identifier="{{ quiz }}" type="imsqti_xmlv1p2"><file href="{{ path }}"/></resource>
  </resources>
</manifest>
