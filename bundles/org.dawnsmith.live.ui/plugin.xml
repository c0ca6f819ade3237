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
        description="Start or end the live link" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.AttachHandler"/>
    <command id="org.dawnsmith.live.ui.update" name="Update Running Game" categoryId="org.dawnsmith.ui.commands"
        description="Put the project's scripts into the installed mod, and have the game reload them"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.UpdateHandler"/>
    <command id="org.dawnsmith.live.ui.updateIfAttached" name="Update Attached Game" categoryId="org.dawnsmith.ui.commands"
        description="Update the running game, if one is attached"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.UpdateIfAttached"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.dawnsmith.live.ui.update" sequence="M1+M3+U" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.dawnsmith.ui.menus.mod?after=game">
      <command commandId="org.dawnsmith.live.ui.attach" icon="platform:/plugin/org.dawnsmith.ui/icons/live/link.svg"/>
      <command commandId="org.dawnsmith.live.ui.update" icon="platform:/plugin/org.dawnsmith.ui/icons/live/update.svg"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.trim.status">
      <toolbar id="org.dawnsmith.live.ui.statusBar">
        <control id="org.dawnsmith.live.ui.status" class="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.StatusItem"/>
      </toolbar>
    </menuContribution>
  </extension>
  <extension id="scriptError" name="Error in the Running Game" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>

  <!-- Run and live edit -->
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="org.dawnsmith.live.ui.game" name="Game with the Mod" modes="run" public="false"
        delegate="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.GameLaunch"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage id="org.dawnsmith.live.ui.game" configTypeID="org.dawnsmith.live.ui.game"
        icon="platform:/plugin/org.dawnsmith.ui/icons/project.svg"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.live.ui.run" name="Run" categoryId="org.dawnsmith.ui.commands"
        description="Build and install the mod, launch the game and attach to it" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.EditHandler"/>
    <command id="org.dawnsmith.live.ui.playFromHere" name="Play from Here" categoryId="org.dawnsmith.ui.commands"
        description="Run, with the player on the ground below the map editor's camera"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.PlayFromHereHandler"/>
    <command id="org.dawnsmith.live.ui.stop" name="Stop" categoryId="org.dawnsmith.ui.commands"
        description="End the game that Run launched" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.StopHandler"/>
    <command id="org.dawnsmith.live.ui.runSettings" name="Run Settings" categoryId="org.dawnsmith.ui.commands"
        description="Choose the game to run, and set up live edit" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.EditHandler"/>
    <command id="org.dawnsmith.live.ui.link" name="Live Edit Link" categoryId="org.dawnsmith.ui.commands"
        description="Turn the socket link on or off" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.EditHandler">
      <commandParameter id="switch" name="Switch" optional="true"/>
    </command>
    <command id="org.dawnsmith.live.ui.editMode" name="Edit Mode" categoryId="org.dawnsmith.ui.commands"
        description="Switch the game between Play and Edit" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.EditHandler">
      <commandParameter id="switch" name="Switch" optional="true"/>
    </command>
    <command id="org.dawnsmith.live.ui.pause" name="Pause or Resume the Game" categoryId="org.dawnsmith.ui.commands"
        description="Stop or start the game's time" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.GameHandler"/>
    <command id="org.dawnsmith.live.ui.step" name="Step the Game" categoryId="org.dawnsmith.ui.commands"
        description="Let one frame pass" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.GameHandler"/>
    <command id="org.dawnsmith.live.ui.speed" name="Set the Game's Speed" categoryId="org.dawnsmith.ui.commands"
        description="Choose how fast the game's time passes" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.GameHandler">
      <commandParameter id="percent" name="Percent" optional="false"/>
    </command>
    <command id="org.dawnsmith.live.ui.restartScreen" name="Restart Screen" categoryId="org.dawnsmith.ui.commands"
        description="Begin the level again, with the edits" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.GameHandler"/>
    <command id="org.dawnsmith.live.ui.gameCamera" name="Look from the Game's Camera" categoryId="org.dawnsmith.ui.commands"
        description="Move the map editor's camera to the game's" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.GameHandler"/>
    <command id="org.dawnsmith.live.ui.diagnostics" name="View Diagnostics Log" categoryId="org.dawnsmith.ui.commands"
        description="Fetch the game's last messages into a file" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.GameHandler"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.dawnsmith.live.ui.playFromHere" sequence="M1+M2+F11" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.dawnsmith.live.ui.run" sequence="M1+F11" schemeId="org.dawnsmith.ui.keys"/>
    <key commandId="org.dawnsmith.live.ui.run" sequence="M1+F11" schemeId="org.eclipse.ui.emacsAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.dawnsmith.ui.menus.mod?after=game">
      <command commandId="org.dawnsmith.live.ui.run" icon="platform:/plugin/org.dawnsmith.ui/icons/live/run.svg"/>
      <command commandId="org.dawnsmith.live.ui.playFromHere" icon="platform:/plugin/org.dawnsmith.ui/icons/live/run-here.svg"/>
      <command commandId="org.dawnsmith.live.ui.stop" icon="platform:/plugin/org.dawnsmith.ui/icons/live/stop.svg"/>
      <command commandId="org.dawnsmith.live.ui.runSettings" label="Run Settings..."/>
      <menu id="org.dawnsmith.live.ui.menus.edit" label="Live Edit">
        <command commandId="org.dawnsmith.live.ui.link" label="Link" style="toggle">
          <parameter name="switch" value="link"/>
        </command>
        <command commandId="org.dawnsmith.live.ui.editMode" style="toggle">
          <parameter name="switch" value="mode"/>
        </command>
        <separator name="time" visible="true"/>
        <command commandId="org.dawnsmith.live.ui.pause" label="Pause or Resume" icon="platform:/plugin/org.dawnsmith.ui/icons/live/pause.svg"/>
        <command commandId="org.dawnsmith.live.ui.step" label="Step" icon="platform:/plugin/org.dawnsmith.ui/icons/live/step.svg"/>
        <menu label="Speed">
          <command commandId="org.dawnsmith.live.ui.speed" label="10%">
            <parameter name="percent" value="10"/>
          </command>
          <command commandId="org.dawnsmith.live.ui.speed" label="25%">
            <parameter name="percent" value="25"/>
          </command>
          <command commandId="org.dawnsmith.live.ui.speed" label="50%">
            <parameter name="percent" value="50"/>
          </command>
          <command commandId="org.dawnsmith.live.ui.speed" label="100%">
            <parameter name="percent" value="100"/>
          </command>
          <command commandId="org.dawnsmith.live.ui.speed" label="200%">
            <parameter name="percent" value="200"/>
          </command>
          <command commandId="org.dawnsmith.live.ui.speed" label="400%">
            <parameter name="percent" value="400"/>
          </command>
        </menu>
        <command commandId="org.dawnsmith.live.ui.restartScreen"/>
        <separator name="views" visible="true"/>
        <command commandId="org.dawnsmith.live.ui.gameCamera" icon="platform:/plugin/org.dawnsmith.ui/icons/live/follow.svg"/>
        <command commandId="org.dawnsmith.live.ui.diagnostics"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=org.dawnsmith.ui.installMod">
      <command commandId="org.dawnsmith.live.ui.run" icon="platform:/plugin/org.dawnsmith.ui/icons/live/run.svg">
        <visibleWhen checkEnabled="false"><reference definitionId="org.dawnsmith.ui.oneModProject"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.dawnsmith.ui.menus.object">
      <separator name="play" visible="true"/>
      <command commandId="org.dawnsmith.live.ui.playFromHere" icon="platform:/plugin/org.dawnsmith.ui/icons/live/run-here.svg"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?endof=additions">
      <toolbar id="org.dawnsmith.live.ui.runBar" label="Run">
        <command commandId="org.dawnsmith.live.ui.run" icon="platform:/plugin/org.dawnsmith.ui/icons/live/run.svg"/>
        <command commandId="org.dawnsmith.live.ui.playFromHere" icon="platform:/plugin/org.dawnsmith.ui/icons/live/run-here.svg"/>
        <command commandId="org.dawnsmith.live.ui.stop" icon="platform:/plugin/org.dawnsmith.ui/icons/live/stop.svg"/>
        <command commandId="org.dawnsmith.live.ui.link" style="toggle" icon="platform:/plugin/org.dawnsmith.ui/icons/live/socket.svg">
          <parameter name="switch" value="link"/>
        </command>
        <command commandId="org.dawnsmith.live.ui.editMode" style="toggle" icon="platform:/plugin/org.dawnsmith.ui/icons/live/edit.svg">
          <parameter name="switch" value="mode"/>
        </command>
        <command commandId="org.dawnsmith.live.ui.pause" icon="platform:/plugin/org.dawnsmith.ui/icons/live/pause.svg"/>
        <command commandId="org.dawnsmith.live.ui.step" icon="platform:/plugin/org.dawnsmith.ui/icons/live/step.svg"/>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.trim.status">
      <toolbar id="org.dawnsmith.live.ui.editBar">
        <control id="org.dawnsmith.live.ui.editStatus" class="org.dawnsmith.ui.Injected:org.dawnsmith.live.ui.internal.edit.EditStatus"/>
      </toolbar>
    </menuContribution>
  </extension>
</plugin>
