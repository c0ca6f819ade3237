<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.packages.blockCodecs">
    <codec id="SampleDeflate" flag="32768" after="AesGcm" class="org.dawnsmith.sample.internal.sealing.SampleDeflateCodec"/>
  </extension>
</plugin>
