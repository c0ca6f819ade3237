<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.ui.overlays">
    <overlay id="org.dawnsmith.ui.tests.scripted" name="Scripted" class="org.dawnsmith.ui.tests.map.ScriptedOverlay"/>
  </extension>
  <extension point="org.dawnsmith.ui.inspectorSections">
    <section id="org.dawnsmith.ui.tests.scripted" title="Scripted" after="notes" class="org.dawnsmith.ui.tests.plugins.ScriptedSection"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <e4view id="com.example.selection" name="Height" class="org.dawnsmith.ui.tests.plugins.SelectionView"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="com.example.raise" name="Raise"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.tests.plugins.RaiseCommand:2"/>
  </extension>
  <extension point="org.dawnsmith.live.transports">
    <transport id="org.dawnsmith.ui.tests.scriptedGame" label="Scripted game" class="org.dawnsmith.ui.tests.live.ScriptedGame"/>
  </extension>
</plugin>
