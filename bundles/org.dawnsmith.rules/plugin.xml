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
    <rule id="StaticCollisionRule" class="org.dawnsmith.rules.internal.collision.StaticCollisionRule"
        after="InstanceCullRule">
      <edits layout="StaticInstance"/>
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
  </extension>
</plugin>
