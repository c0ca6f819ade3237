<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.model.editKinds">
    <kind id="org.dawnsmith.AddEntity" effect="adds" layouts="Placement" wording="added entity {model}" keepsRows="true"
        fields="position rotation scale" required="position" positiveScale="true"
        model="optional" modelClass="80809C0F" placer="org.dawnsmith.props.internal.EntityPlacer">
      <caveat text="No script can name a new entity. It exists in every mission that loads its container, and the navigation of enemies ignores it."/>
    </kind>
    <kind id="org.dawnsmith.RemoveEntity" effect="removes" layouts="Placement" wording="removed"/>
    <kind id="org.dawnsmith.AddLight" effect="adds" layouts="Light" wording="added light" keepsRows="true"
        fields="position rotation scale" required="position" positiveScale="true"/>
    <kind id="org.dawnsmith.AddSpawnPoint" effect="adds" layouts="SpawnPoint" wording="added spawn point"
        fields="position rotation" required="position" class="org.dawnsmith.props.internal.SpawnIdentities">
      <caveat text="If its set has other points, the game may always choose the first of them."/>
    </kind>
    <!-- What the points of a fork of Studio are read as: they have no source row. -->
    <kind id="org.dawnsmith.AddArrivalPoint" effect="adds" layouts="org.dawnsmith.SpawnSet" wording="added arrival point"
        fields="position rotation" required="position rotation"
        class="org.dawnsmith.props.internal.SpawnIdentities"/>
  </extension>

  <extension point="org.dawnsmith.compiler.layouts">
    <layout id="org.dawnsmith.SpawnSet" class="org.dawnsmith.props.internal.SpawnSetLayout"
        fields="position rotation" sourceClass="80809162" label="Spawn point" icon="spawn"/>
  </extension>

  <!-- These run last, so that they renumber no other rule's entries. -->
  <extension point="org.dawnsmith.compiler.rules">
    <rule id="org.dawnsmith.ListAdditionRule" class="org.dawnsmith.props.internal.ListAdditionRule"
        after="StaticAdditionRule PlacementCullRule StaticCollisionRule DecoratorInstanceRule TrunkRule SolidObjectRule">
      <edits layout="Placement" kind="org.dawnsmith.AddEntity"/>
      <edits layout="Light" kind="org.dawnsmith.AddLight"/>
      <writes class="808099D6"/> <!-- placement table -->
      <writes class="80808A54"/> <!-- container -->
      <writes class="8080713A"/> <!-- light collection -->
      <writes class="80809671"/> <!-- bounds table -->
    </rule>
    <rule id="org.dawnsmith.SpawnAdditionRule" class="org.dawnsmith.props.internal.SpawnAdditionRule"
        after="org.dawnsmith.ListAdditionRule">
      <edits layout="SpawnPoint" kind="org.dawnsmith.AddSpawnPoint"/>
      <edits layout="org.dawnsmith.SpawnSet" kind="org.dawnsmith.AddArrivalPoint"/>
      <writes class="80809162"/> <!-- spawn set -->
    </rule>
    <rule id="org.dawnsmith.ListLimitRule" class="org.dawnsmith.props.internal.ListLimitRule"
        after="org.dawnsmith.SpawnAdditionRule">
      <edits layout="Placement" kind="org.dawnsmith.AddEntity"/>
      <edits layout="Light" kind="org.dawnsmith.AddLight"/>
      <edits layout="StaticInstance" kind="AddInstance"/>
      <edits layout="Container" kind="AddPlacement"/>
    </rule>
    <rule id="org.dawnsmith.EntityRemovalRule" class="org.dawnsmith.props.internal.EntityRemovalRule"
        after="org.dawnsmith.ListLimitRule">
      <edits layout="Placement" kind="org.dawnsmith.RemoveEntity"/>
      <writes class="808099D6"/> <!-- placement table -->
    </rule>
  </extension>
</plugin>
