<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.compiler.layouts">
    <layout id="Placement" class="org.dawnsmith.layouts.internal.PlacementLayout"
        fields="position rotation scale" sourceClass="808099D6"
        label="Placement" icon="placement"
        caveat="Collision follows the statics and trees that a placement holds, but not its terrain. To move other collision with it, put both in a group."/>
    <layout id="SlotPlacement" class="org.dawnsmith.layouts.internal.SlotPlacementLayout"
        fields="position rotation scale" sourceClass="80809C36"
        label="Placement" icon="placement" scripted="true"
        caveat="The map's collision and occlusion do not follow a placement. To move collision with it, put both in a group."
        notCopied="a mission's slot holds it, and scripts count on what a slot holds"
        notRemoved="a mission's slot holds it, and scripts count on what a slot holds"/>
    <layout id="StaticInstance" class="org.dawnsmith.layouts.internal.StaticInstanceLayout"
        fields="position rotation scale" sourceClass="8080966D"
        label="Static" icon="static"/>
    <layout id="DecoratorInstance" class="org.dawnsmith.layouts.internal.DecoratorInstanceLayout"
        fields="position rotation scale" sourceClass="80807173"
        label="Tree" icon="tree"
        notCopied="its set of trees has a fixed number of rows; place a static mesh instead"
        notRemoved="its set of trees has a fixed number of rows; move it out of sight instead"
        caveat="A tree takes its trunk along, unless that is merged into a larger piece of collision."/>
    <layout id="Light" class="org.dawnsmith.layouts.internal.LightLayout"
        fields="position rotation scale" sourceClass="8080713A"
        label="Light" icon="light"
        notRemoved="the game counts on the order of its lights; move it or scale it down instead"
        caveat="The boxes by which the game culls a light do not follow it, so keep it near its installed place."/>
    <layout id="SpawnPoint" class="org.dawnsmith.layouts.internal.SpawnPointLayout"
        fields="position rotation" sourceClass="80809162"
        label="Spawn point" icon="spawn" scripted="true"
        notRemoved="missions count on the game's spawn points; move it instead"/>
    <!-- A position is left to its delta, since some releases of Studio refuse an edit of it. -->
    <layout id="TriggerVolume" class="org.dawnsmith.layouts.internal.TriggerVolumeLayout"
        fields="position bounds" sourceClass="80809C36"
        label="Trigger" icon="trigger" scripted="true" converted="bounds"
        caveat="A trigger's hull does not follow its bounds, which must contain it."
        notGrouped="a trigger volume cannot be in a group"
        notCopied="a trigger volume needs a slot of its own in its mission"
        notRemoved="its mission's scripts may wait for this trigger volume"/>
    <layout id="Container" class="org.dawnsmith.layouts.internal.ContainerLayout"
        fields="position rotation scale" sourceClass="80808A54"
        label="Static" icon="static"/>
    <layout id="CollisionInstance"
        class="org.dawnsmith.layouts.internal.collision.CollisionInstanceLayout"
        fields="position rotation scale" sourceType="26"
        label="Collision" icon="collision" collisionOf="StaticInstance"
        notGrouped="a collision instance cannot be in a group; add its parts"/>
  </extension>
</plugin>
