<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.compiler.rules">
    <rule id="InstanceBoundsRule" class="org.dawnsmith.rules.internal.statics.InstanceBoundsRule"
        before="OcclusionTomeRule">
      <edits layout="StaticInstance"/>
      <writes class="8080966D"/> <!-- instance table -->
      <writes class="80809671"/> <!-- bounds table -->
    </rule>
    <rule id="OcclusionTomeRule" class="org.dawnsmith.rules.internal.tomes.OcclusionTomeRule"
        after="InstanceBoundsRule" before="InstanceCullRule" buildOnly="true">
      <edits layout="StaticInstance"/>
      <edits layout="StaticInstance" kind="RemoveInstance"/>
      <edits layout="Placement" unlessCollisionStays="true"/>
      <writes type="24"/> <!-- tome -->
    </rule>
    <rule id="InstanceCullRule" class="org.dawnsmith.rules.internal.statics.InstanceCullRule"
        after="InstanceBoundsRule OcclusionTomeRule" before="StaticCollisionRule">
      <edits layout="StaticInstance"/>
      <edits layout="StaticInstance" kind="RemoveInstance"/>
      <writes class="8080966D"/> <!-- instance table -->
      <writes class="80809671"/> <!-- bounds table -->
      <writes class="80806EF4"/> <!-- static owner -->
      <writes class="808099D6"/> <!-- placement table -->
      <writes class="80808A54"/> <!-- container -->
    </rule>
    <rule id="StaticAdditionRule" class="org.dawnsmith.rules.internal.statics.StaticAdditionRule"
        after="InstanceCullRule" before="StaticCollisionRule">
      <edits layout="StaticInstance" kind="AddInstance"/>
      <edits layout="Container" kind="AddPlacement"/>
      <writes class="8080966D"/> <!-- instance table -->
      <writes class="80809671"/> <!-- bounds table -->
      <writes class="80806EF4"/> <!-- static owner -->
      <writes class="808099D6"/> <!-- placement table -->
      <writes class="80808A54"/> <!-- container -->
    </rule>
    <rule id="PlacementCullRule" class="org.dawnsmith.rules.internal.statics.PlacementCullRule"
        after="StaticAdditionRule" before="StaticCollisionRule">
      <edits layout="Placement" unlessCollisionStays="true"/>
      <writes class="8080966D"/> <!-- instance table -->
      <writes class="80809671"/> <!-- bounds table -->
      <writes class="80806EF4"/> <!-- static owner -->
      <writes class="808099D6"/> <!-- placement table -->
      <writes class="80808A54"/> <!-- container -->
    </rule>
    <rule id="StaticCollisionRule" class="org.dawnsmith.rules.internal.collision.StaticCollisionRule"
        after="InstanceCullRule">
      <edits layout="StaticInstance" unlessCollisionStays="true"/>
      <edits layout="StaticInstance" kind="RemoveInstance" unlessCollisionStays="true"/>
      <edits layout="Placement" unlessCollisionStays="true"/>
      <edits layout="CollisionInstance"/>
      <writes type="26"/> <!-- Havok packfile -->
    </rule>
    <rule id="DecoratorInstanceRule"
        class="org.dawnsmith.rules.internal.decorators.DecoratorInstanceRule"
        after="InstanceCullRule StaticCollisionRule">
      <edits layout="DecoratorInstance"/>
      <writes class="80807164"/> <!-- set -->
      <writes class="80807173"/> <!-- block -->
      <writes class="8080716B"/> <!-- quantisation -->
      <writes class="80809671"/> <!-- cells -->
      <writes type="40"/> <!-- vertex data -->
    </rule>
    <rule id="TrunkRule" class="org.dawnsmith.rules.internal.collision.TrunkRule"
        after="StaticCollisionRule DecoratorInstanceRule">
      <edits layout="DecoratorInstance" unlessCollisionStays="true"/>
      <edits layout="Placement" unlessCollisionStays="true"/>
      <edits layout="CollisionInstance"/>
      <writes type="26"/> <!-- Havok packfile -->
    </rule>
    <rule id="SolidObjectRule" class="org.dawnsmith.rules.internal.collision.SolidObjectRule"
        after="StaticAdditionRule StaticCollisionRule TrunkRule">
      <edits layout="StaticInstance" kind="AddInstance" unlessCollisionStays="true"/>
      <edits layout="StaticInstance" kind="RemoveInstance" unlessCollisionStays="true"/>
      <edits layout="Container" kind="AddPlacement" unlessCollisionStays="true"/>
      <writes type="26"/> <!-- Havok packfile -->
      <writes class="80808A15"/> <!-- collision owner -->
    </rule>
  </extension>
</plugin>
