<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <e4view id="org.dawnsmith.live.ui.live" name="Live" icon="platform:/plugin/org.dawnsmith.ui/icons/live/link.svg"
        category="org.dawnsmith.ui.views" class="org.dawnsmith.live.ui.internal.LiveView"/>
    <e4view id="org.dawnsmith.live.ui.screens" name="Screens" icon="platform:/plugin/org.dawnsmith.ui/icons/live/screens.svg"
        category="org.dawnsmith.ui.views" class="org.dawnsmith.live.ui.internal.ScreensView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.dawnsmith.ui.perspective">
      <view id="org.dawnsmith.live.ui.live" relative="org.eclipse.ui.views.ProblemView" relationship="stack"/>
      <view id="org.dawnsmith.live.ui.screens" relative="org.eclipse.ui.views.ProblemView" relationship="stack"/>
      <viewShortcut id="org.dawnsmith.live.ui.live"/>
      <viewShortcut id="org.dawnsmith.live.ui.screens"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.live.ui.attach" name="Attach to or Detach from the Game" categoryId="org.dawnsmith.ui.commands"
        description="Start or end the live link" defaultHandler="org.dawnsmith.live.ui.internal.AttachHandler"/>
    <command id="org.dawnsmith.live.ui.update" name="Update Running Game" categoryId="org.dawnsmith.ui.commands"
        description="Put the project's scripts into the installed mod, and have the game reload them"
        defaultHandler="org.dawnsmith.live.ui.internal.UpdateHandler"/>
    <command id="org.dawnsmith.live.ui.updateIfAttached" name="Update Attached Game" categoryId="org.dawnsmith.ui.commands"
        description="Update Running Game, unless no game is attached"
        defaultHandler="org.dawnsmith.live.ui.internal.UpdateIfAttached"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.dawnsmith.live.ui.update" sequence="M1+M3+U" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.dawnsmith.ui.menus.mod?after=additions">
      <separator name="live" visible="true"/>
      <command commandId="org.dawnsmith.live.ui.attach" icon="platform:/plugin/org.dawnsmith.ui/icons/live/link.svg"/>
      <command commandId="org.dawnsmith.live.ui.update" icon="platform:/plugin/org.dawnsmith.ui/icons/live/update.svg"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.trim.status">
      <toolbar id="org.dawnsmith.live.ui.statusBar">
        <control id="org.dawnsmith.live.ui.status" class="org.dawnsmith.live.ui.internal.StatusItem"/>
      </toolbar>
    </menuContribution>
  </extension>
  <extension id="scriptError" name="Error in the Running Game" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
</plugin>
