<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.ui.overlays">
    <overlay id="org.dawnsmith.ui.tests.scripted" name="Scripted" class="org.dawnsmith.ui.tests.map.ScriptedOverlay"/>
  </extension>
  <extension point="org.dawnsmith.ui.inspectorSections">
    <section id="org.dawnsmith.ui.tests.scripted" title="Scripted" after="notes" class="org.dawnsmith.ui.tests.plugins.ScriptedSection"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <e4view id="com.example.selection" name="Height" class="org.dawnsmith.ui.tests.plugins.SelectionView"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="com.example.raise" name="Raise"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.tests.plugins.RaiseCommand:2"/>
  </extension>
  <extension point="org.dawnsmith.compiler.layouts">
    <layout id="com.example.Beacon" class="org.dawnsmith.ui.tests.views.Beacons" fields="position" sourceClass="8080F102"
        label="Beacon" icon="icons/beacon.svg" caveat="Its light stays behind." notGrouped="beacons stand alone"/>
  </extension>
  <extension point="org.dawnsmith.model.editKinds">
    <kind id="com.example.AddBeacon" effect="adds" layouts="com.example.Beacon" fields="position" keepsRows="true"/>
    <kind id="com.example.RemoveBeacon" effect="removes" layouts="com.example.Beacon" keepsRows="true"/>
  </extension>
  <extension point="org.dawnsmith.compiler.rules">
    <rule id="com.example.Beacons" class="org.dawnsmith.ui.tests.views.Beacons">
      <edits layout="com.example.Beacon" kind="com.example.AddBeacon"/>
      <edits layout="com.example.Beacon" kind="com.example.RemoveBeacon"/>
    </rule>
  </extension>
  <extension point="org.dawnsmith.scene.payloadReaders">
    <reader id="com.example.Beacons" class="org.dawnsmith.ui.tests.views.Beacons" payloadClass="8080F101"/>
  </extension>
  <extension point="org.dawnsmith.live.transports">
    <transport id="org.dawnsmith.ui.tests.scriptedGame" label="Scripted game" class="org.dawnsmith.ui.tests.live.ScriptedGame"/>
  </extension>
</plugin>
