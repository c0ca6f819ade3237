<?xml version="1.0" encoding="UTF-8"?>
<!-- A third party's kinds, for the tests of merges and rebases. -->
<plugin>
  <extension point="org.dawnsmith.model.editKinds">
    <kind id="com.example.AddSpawn" effect="adds" layouts="SpawnPoint" fields="position"/>
    <kind id="com.example.RemoveSpawn" effect="removes" layouts="SpawnPoint"/>
  </extension>
  <extension point="org.dawnsmith.compiler.rules">
    <rule id="com.example.Idle" class="org.dawnsmith.team.internal.rebase.RebaseTest$IdleRule">
      <edits layout="SpawnPoint" kind="com.example.AddSpawn"/>
      <edits layout="SpawnPoint" kind="com.example.RemoveSpawn"/>
    </rule>
  </extension>
</plugin>
