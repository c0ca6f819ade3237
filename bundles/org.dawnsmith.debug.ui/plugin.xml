<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- The trace, the steps and the error of a script -->
  <extension point="org.eclipse.ui.views">
    <e4view id="org.dawnsmith.debug.ui.trace" name="Trace" icon="icons/trace.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.debug.ui.internal.trace.TraceView"/>
    <e4view id="org.dawnsmith.debug.ui.steps" name="Steps" icon="icons/steps.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.debug.ui.internal.steps.StepsView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.dawnsmith.ui.perspective">
      <view id="org.dawnsmith.debug.ui.trace" relative="org.eclipse.ui.views.ProblemView" relationship="stack"/>
      <view id="org.dawnsmith.debug.ui.steps" relative="org.dawnsmith.ui.inspector" relationship="stack"/>
      <view id="org.eclipse.debug.ui.DebugView" relative="org.eclipse.ui.navigator.ProjectExplorer" relationship="stack" visible="false"/>
      <view id="org.eclipse.debug.ui.VariableView" relative="org.dawnsmith.ui.outline" relationship="stack" visible="false"/>
      <view id="org.eclipse.debug.ui.BreakpointView" relative="org.dawnsmith.ui.groups" relationship="stack" visible="false"/>
      <viewShortcut id="org.dawnsmith.debug.ui.trace"/>
      <viewShortcut id="org.dawnsmith.debug.ui.steps"/>
      <viewShortcut id="org.eclipse.debug.ui.BreakpointView"/>
    </perspectiveExtension>
  </extension>
  <extension id="fault" name="Script Error in the Simulated Game" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>

  <!-- Breakpoints -->
  <extension id="breakpoint" name="Script Breakpoint" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.debug.core.lineBreakpointMarker"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.debug.core.breakpoints">
    <breakpoint id="org.dawnsmith.debug.ui.breakpoint" name="Script Breakpoints" markerType="org.dawnsmith.debug.ui.breakpoint"
        class="org.dawnsmith.debug.ui.internal.model.ScriptBreakpoint"/>
  </extension>
  <extension point="org.eclipse.debug.ui.debugModelPresentations">
    <debugModelPresentation id="org.dawnsmith.debug.ui" class="org.dawnsmith.debug.ui.internal.model.ScriptPresentation"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.debug.ui.toggleBreakpoint" name="Toggle Breakpoint" categoryId="org.dawnsmith.lua.ui.commands"
        description="Set or remove a breakpoint, at which the simulated game stops"/>
  </extension>
  <extension point="org.eclipse.ui.editorActions">
    <editorContribution id="org.dawnsmith.debug.ui.margin" targetID="org.dawnsmith.lua.ui.editor">
      <action id="org.dawnsmith.debug.ui.margin.doubleClick" actionID="RulerDoubleClick" label="Toggle Breakpoint"
          class="org.dawnsmith.debug.ui.internal.model.ToggleBreakpoint$InMargin"/>
    </editorContribution>
  </extension>
  <extension point="org.eclipse.ui.popupMenus">
    <viewerContribution id="org.dawnsmith.debug.ui.marginMenu" targetID="#LuaRulerContext">
      <action id="org.dawnsmith.debug.ui.marginMenu.toggle" label="Toggle &amp;Breakpoint" icon="icons/breakpoint.svg" menubarPath="debug"
          class="org.dawnsmith.debug.ui.internal.model.ToggleBreakpoint$InMargin"/>
    </viewerContribution>
  </extension>

  <!-- Stepping -->
  <extension point="org.eclipse.ui.contexts">
    <context id="org.dawnsmith.debug.ui.stepping" name="Stepping Through a Script" parentId="org.eclipse.debug.ui.debugging"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.dawnsmith.debug.ui.isStepping">
      <with variable="activeContexts">
        <iterate operator="or" ifEmpty="false"><equals value="org.dawnsmith.debug.ui.stepping"/></iterate>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.dawnsmith.debug.ui.toggleBreakpoint" class="org.dawnsmith.debug.ui.internal.model.ToggleBreakpoint">
      <activeWhen><reference definitionId="org.dawnsmith.lua.ui.active"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#LuaEditorContext?after=end">
      <command commandId="org.dawnsmith.debug.ui.toggleBreakpoint" icon="icons/breakpoint.svg"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=org.dawnsmith.ui.toolbars.mod">
      <toolbar id="org.dawnsmith.debug.ui.stepBar" label="Stepping">
        <command commandId="org.eclipse.debug.ui.commands.Resume" icon="icons/resume.svg" tooltip="Resume the Script">
          <visibleWhen><reference definitionId="org.dawnsmith.debug.ui.isStepping"/></visibleWhen>
        </command>
        <command commandId="org.eclipse.debug.ui.commands.StepInto" icon="icons/step-into.svg" tooltip="Step Into">
          <visibleWhen><reference definitionId="org.dawnsmith.debug.ui.isStepping"/></visibleWhen>
        </command>
        <command commandId="org.eclipse.debug.ui.commands.StepOver" icon="icons/step-over.svg" tooltip="Step Over">
          <visibleWhen><reference definitionId="org.dawnsmith.debug.ui.isStepping"/></visibleWhen>
        </command>
        <command commandId="org.eclipse.debug.ui.commands.StepReturn" icon="icons/step-return.svg" tooltip="Step Return">
          <visibleWhen><reference definitionId="org.dawnsmith.debug.ui.isStepping"/></visibleWhen>
        </command>
      </toolbar>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F9" commandId="org.dawnsmith.debug.ui.toggleBreakpoint" contextId="org.dawnsmith.lua.ui.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <!-- Of Eclipse's debugger only three views and the stepping commands show. Mod > Run is the one way to launch. -->
  <extension point="org.eclipse.ui.activities">
    <activityPatternBinding activityId="org.dawnsmith.ui.platform" pattern="(?x) org\.eclipse\.debug\.ui/ (?! org\.eclipse\.debug\.ui\. (
        (Debug|Variable|Breakpoint)View | commands\.(Resume|Suspend|Terminate|Step(Into|Over|Return)|SkipAllBreakpoints)
        | breakpointsView\.toolbar\.remove(All)? | actions\.((Enable|Disable)Breakpoint|RemoveAllBreakpoints)
        | debugview\.popupMenu\.copy.* ) $ ) .*"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <!-- A key without a command removes its binding. -->
    <key sequence="M2+F5" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F11" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
