<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.compiler.layouts">
    <layout id="com.example.Point" class="org.dawnsmith.testkit.Points" fields="position" sourceClass="8080F001"/>
  </extension>
  <extension point="org.dawnsmith.compiler.rules">
    <rule id="com.example.Copy" class="org.dawnsmith.testkit.Points" buildOnly="true">
      <edits layout="com.example.Point"/>
      <writes class="8080F001"/>
    </rule>
  </extension>
</plugin>
