<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="blockCodecs" name="Block codecs" schema="schema/blockCodecs.exsd"/>

  <extension point="org.dawnsmith.packages.blockCodecs">
    <codec id="AesGcm" flag="2" class="org.dawnsmith.packages.internal.codecs.AesGcmCodec"/>
    <codec id="Oodle" flag="1" after="AesGcm" class="org.dawnsmith.packages.internal.codecs.OodleCodec"/>
  </extension>
</plugin>
