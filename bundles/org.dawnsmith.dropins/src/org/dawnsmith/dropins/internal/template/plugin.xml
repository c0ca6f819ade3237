<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.compiler.rules">
    <!-- A rule that writes tags also lists their classes, as <writes class="8080A001"/>. -->
    <rule id="@id@.BuriedLights" class="@id@.BuriedLightsRule">
      <edits layout="Light"/>
    </rule>
  </extension>
</plugin>
