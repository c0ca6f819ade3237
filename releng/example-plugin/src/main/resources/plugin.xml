<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.compiler.layouts">
    <layout id="com.example.Waypoint" class="com.example.waypoints.WaypointLayout"
        fields="position rotation" sourceClass="8080F102" label="Waypoint"/>
  </extension>
  <extension point="org.dawnsmith.model.editKinds">
    <kind id="com.example.AddWaypoint" effect="adds" layouts="com.example.Waypoint"
        fields="position rotation" required="position" wording="added waypoint"/>
    <kind id="com.example.RemoveWaypoint" effect="removes" layouts="com.example.Waypoint"/>
  </extension>
  <extension point="org.dawnsmith.scene.payloadReaders">
    <reader id="com.example.Routes" class="com.example.waypoints.RouteReader" payloadClass="8080F101"/>
  </extension>
  <extension point="org.dawnsmith.compiler.rules">
    <rule id="com.example.Route" class="com.example.waypoints.RouteRule">
      <edits layout="com.example.Waypoint"/>
      <edits layout="com.example.Waypoint" kind="com.example.AddWaypoint"/>
      <edits layout="com.example.Waypoint" kind="com.example.RemoveWaypoint"/>
      <writes class="8080F102"/>
    </rule>
  </extension>
  <extension point="org.dawnsmith.cli.commands">
    <command id="example-scatter" class="com.example.waypoints.ScatterCommand"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="com.example.scatter" name="Scatter Copies"
        defaultHandler="org.dawnsmith.ui.Injected:com.example.waypoints.ScatterHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.dawnsmith.ui.menus.mod?after=additions">
      <command commandId="com.example.scatter"/>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.views">
    <e4view id="com.example.waypoints" name="Waypoints" class="com.example.waypoints.WaypointsView"/>
  </extension>
</plugin>
