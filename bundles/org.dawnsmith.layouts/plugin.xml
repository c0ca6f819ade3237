<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.compiler.layouts">
    <layout id="Placement" class="org.dawnsmith.layouts.internal.PlacementLayout"
        fields="position rotation scale" sourceClass="808099D6"/>
    <layout id="SlotPlacement" class="org.dawnsmith.layouts.internal.SlotPlacementLayout"
        fields="position rotation scale" sourceClass="80809C36"/>
    <layout id="StaticInstance" class="org.dawnsmith.layouts.internal.StaticInstanceLayout"
        fields="position rotation scale" sourceClass="8080966D"/>
    <layout id="DecoratorInstance" class="org.dawnsmith.layouts.internal.DecoratorInstanceLayout"
        fields="position rotation scale" sourceClass="80807173"/>
    <layout id="Light" class="org.dawnsmith.layouts.internal.LightLayout"
        fields="position rotation scale" sourceClass="8080713A"/>
    <layout id="SpawnPoint" class="org.dawnsmith.layouts.internal.SpawnPointLayout"
        fields="position rotation" sourceClass="80809162"/>
    <layout id="TriggerVolume" class="org.dawnsmith.layouts.internal.TriggerVolumeLayout"
        fields="position bounds" sourceClass="80809C36"/>
    <layout id="Container" class="org.dawnsmith.layouts.internal.ContainerLayout"
        fields="position rotation scale" sourceClass="80808A54"/>
    <layout id="CollisionInstance"
        class="org.dawnsmith.layouts.internal.collision.CollisionInstanceLayout"
        fields="position rotation scale" sourceType="26"/>
  </extension>
</plugin>
