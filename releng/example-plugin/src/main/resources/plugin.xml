<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.compiler.layouts">
    <layout id="com.example.Waypoint" class="com.example.waypoints.WaypointLayout"
        fields="position rotation" sourceClass="8080F102"/>
  </extension>
  <extension point="org.dawnsmith.scene.payloadReaders">
    <reader id="com.example.Routes" class="com.example.waypoints.RouteReader" payloadClass="8080F101"/>
  </extension>
  <extension point="org.dawnsmith.compiler.rules">
    <rule id="com.example.RouteLengths" class="com.example.waypoints.RouteLengthsRule">
      <edits layout="com.example.Waypoint"/>
      <writes class="8080F102"/>
    </rule>
  </extension>
</plugin>
