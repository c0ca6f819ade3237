<?xml version="1.0" encoding="UTF-8"?>
<!-- A third party's kinds, for PluginKindsTest. -->
<plugin>
  <extension point="org.dawnsmith.model.editKinds">
    <kind id="com.example.AddSpawn" effect="adds" layouts="SpawnPoint" wording="added spawn point"
        fields="position rotation scale" required="position"
        class="org.dawnsmith.editing.SpawnPlugin$InSourceSet">
      <caveat text="It joins the set of its source."/>
    </kind>
    <kind id="com.example.MarkSpawn" effect="adds" layouts="SpawnPoint" fields="position"
        model="required"/>
    <kind id="com.example.RemoveSpawn" effect="removes" layouts="SpawnPoint"/>
    <kind id="com.example.RemoveSlot" effect="removes" layouts="SlotPlacement"/>
    <kind id="com.example.Unbuilt" effect="removes" layouts="TriggerVolume"/>
  </extension>
  <extension point="org.dawnsmith.compiler.rules">
    <rule id="com.example.Drop" class="org.dawnsmith.editing.SpawnPlugin$Drop">
      <edits layout="SpawnPoint" kind="com.example.RemoveSpawn"/>
      <writes class="80809162"/>
    </rule>
    <rule id="com.example.Insert" class="org.dawnsmith.editing.SpawnPlugin$Insert" after="com.example.Drop">
      <edits layout="SpawnPoint" kind="com.example.AddSpawn"/>
      <edits layout="SpawnPoint" kind="com.example.MarkSpawn"/>
      <writes class="80809162"/>
    </rule>
    <rule id="com.example.Silent" class="org.dawnsmith.editing.SpawnPlugin$Silent">
      <edits layout="SlotPlacement" kind="com.example.RemoveSlot"/>
      <writes class="80809C36"/>
    </rule>
  </extension>
</plugin>
