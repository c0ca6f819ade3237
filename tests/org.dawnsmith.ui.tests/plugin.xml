<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.ui.overlays">
    <overlay id="org.dawnsmith.ui.tests.scripted" name="Scripted" class="org.dawnsmith.ui.tests.map.ScriptedOverlay"/>
  </extension>
</plugin>
