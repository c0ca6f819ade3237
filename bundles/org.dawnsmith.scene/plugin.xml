<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="payloadReaders" name="Payload Readers" schema="schema/payloadReaders.exsd"/>
  <extension point="org.dawnsmith.scene.payloadReaders">
    <reader id="collision" payloadClass="80808A13" class="org.dawnsmith.scene.internal.payloads.CollisionInstanceReader"/>
    <reader id="decorators" payloadClass="808071AD" class="org.dawnsmith.scene.internal.payloads.DecoratorReader"/>
    <reader id="lights" payloadClass="80806F5A" marker="true" class="org.dawnsmith.scene.internal.payloads.LightReader"/>
    <reader id="sky" payloadClass="80806F91" class="org.dawnsmith.scene.internal.payloads.SkyReader"/>
    <reader id="spawns" payloadClass="80809160" class="org.dawnsmith.scene.internal.payloads.SpawnReader"/>
    <reader id="statics" payloadClass="808071B3" class="org.dawnsmith.scene.internal.payloads.StaticReader"/>
    <reader id="terrain" payloadClass="8080714B" class="org.dawnsmith.scene.internal.payloads.TerrainReader"/>
    <reader id="water" payloadClass="80806DE0" class="org.dawnsmith.scene.internal.payloads.WaterReader"/>
  </extension>
</plugin>
