<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- The editor -->
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.dawnsmith.lua.ui.lua" name="Lua" base-type="org.eclipse.core.runtime.text" file-extensions="lua"
        default-charset="UTF-8"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.dawnsmith.lua.ui.editor" name="Lua Editor" icon="icons/script.svg" default="true" extensions="lua"
        class="org.dawnsmith.ui.Injected:org.dawnsmith.lua.ui.internal.editor.LuaEditor" contributorClass="org.eclipse.ui.editors.text.TextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.dawnsmith.lua.ui.lua"/>
    </editor>
  </extension>
  <extension point="org.eclipse.compare.contentMergeViewers">
    <viewer id="org.dawnsmith.lua.ui.comparison" label="Lua Compare" extensions="lua" class="org.dawnsmith.lua.ui.internal.editor.LuaComparison"/>
    <contentTypeBinding contentTypeId="org.dawnsmith.lua.ui.lua" contentMergeViewerId="org.dawnsmith.lua.ui.comparison"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.dawnsmith.lua.ui.internal.Recovery"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.dawnsmith.lua.ui.context" name="In a Lua Editor" parentId="org.eclipse.ui.textEditorScope"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.dawnsmith.lua.ui.commands" name="Scripts"/>
    <command id="org.dawnsmith.lua.ui.definition" name="Go to Definition" categoryId="org.dawnsmith.lua.ui.commands"
        description="Open where the name is defined"/>
    <command id="org.dawnsmith.lua.ui.showInMap" name="Show in Map" categoryId="org.dawnsmith.lua.ui.commands"
        description="Select and frame the slot, volume or spawn set"/>
    <command id="org.dawnsmith.lua.ui.references" name="Find References" categoryId="org.dawnsmith.lua.ui.commands"
        description="List where the name is used"/>
    <command id="org.dawnsmith.lua.ui.rename" name="Rename Local" categoryId="org.dawnsmith.lua.ui.commands"
        description="Rename a local variable or function"/>
    <command id="org.dawnsmith.lua.ui.outline" name="Go to Symbol" categoryId="org.dawnsmith.lua.ui.commands"
        description="Jump to a function or variable of the script"/>
    <command id="org.dawnsmith.lua.ui.signature" name="Show Signature" categoryId="org.dawnsmith.lua.ui.commands"
        description="Show the arguments of the call at the caret"/>
    <command id="org.dawnsmith.lua.ui.toggleComment" name="Toggle Comment" categoryId="org.dawnsmith.lua.ui.commands"
        description="Comment the selected lines out or in"/>
    <command id="org.dawnsmith.lua.ui.indent" name="Correct Indentation" categoryId="org.dawnsmith.lua.ui.commands"
        description="Indent the selected lines by their blocks"/>
    <command id="org.dawnsmith.lua.ui.matchingBracket" name="Go to Matching Bracket" categoryId="org.dawnsmith.lua.ui.commands"
        description="Move the caret to the other bracket"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.dawnsmith.lua.ui.active"><with variable="activePartId"><equals value="org.dawnsmith.lua.ui.editor"/></with></definition>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.dawnsmith.lua.ui.definition" class="org.dawnsmith.lua.ui.internal.editor.EditorCommands">
      <activeWhen><reference definitionId="org.dawnsmith.lua.ui.active"/></activeWhen>
    </handler>
    <handler commandId="org.dawnsmith.lua.ui.showInMap" class="org.dawnsmith.lua.ui.internal.editor.EditorCommands">
      <activeWhen><reference definitionId="org.dawnsmith.lua.ui.active"/></activeWhen>
    </handler>
    <handler commandId="org.dawnsmith.lua.ui.references" class="org.dawnsmith.lua.ui.internal.editor.EditorCommands">
      <activeWhen><reference definitionId="org.dawnsmith.lua.ui.active"/></activeWhen>
    </handler>
    <handler commandId="org.dawnsmith.lua.ui.rename" class="org.dawnsmith.lua.ui.internal.editor.EditorCommands">
      <activeWhen><reference definitionId="org.dawnsmith.lua.ui.active"/></activeWhen>
    </handler>
    <handler commandId="org.dawnsmith.lua.ui.outline" class="org.dawnsmith.lua.ui.internal.editor.EditorCommands">
      <activeWhen><reference definitionId="org.dawnsmith.lua.ui.active"/></activeWhen>
    </handler>
    <handler commandId="org.dawnsmith.lua.ui.signature" class="org.dawnsmith.lua.ui.internal.editor.EditorCommands">
      <activeWhen><reference definitionId="org.dawnsmith.lua.ui.active"/></activeWhen>
    </handler>
    <handler commandId="org.dawnsmith.lua.ui.toggleComment" class="org.dawnsmith.lua.ui.internal.editor.EditorCommands">
      <activeWhen><reference definitionId="org.dawnsmith.lua.ui.active"/></activeWhen>
    </handler>
    <handler commandId="org.dawnsmith.lua.ui.indent" class="org.dawnsmith.lua.ui.internal.editor.EditorCommands">
      <activeWhen><reference definitionId="org.dawnsmith.lua.ui.active"/></activeWhen>
    </handler>
    <handler commandId="org.dawnsmith.lua.ui.matchingBracket" class="org.dawnsmith.lua.ui.internal.editor.EditorCommands">
      <activeWhen><reference definitionId="org.dawnsmith.lua.ui.active"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F3" commandId="org.dawnsmith.lua.ui.definition" contextId="org.dawnsmith.lua.ui.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F4" commandId="org.dawnsmith.lua.ui.showInMap" contextId="org.dawnsmith.lua.ui.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+G" commandId="org.dawnsmith.lua.ui.references" contextId="org.dawnsmith.lua.ui.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+R" commandId="org.dawnsmith.lua.ui.rename" contextId="org.dawnsmith.lua.ui.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+O" commandId="org.dawnsmith.lua.ui.outline" contextId="org.dawnsmith.lua.ui.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+SPACE" commandId="org.dawnsmith.lua.ui.signature" contextId="org.dawnsmith.lua.ui.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="org.dawnsmith.lua.ui.toggleComment" contextId="org.dawnsmith.lua.ui.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+I" commandId="org.dawnsmith.lua.ui.indent" contextId="org.dawnsmith.lua.ui.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+P" commandId="org.dawnsmith.lua.ui.matchingBracket" contextId="org.dawnsmith.lua.ui.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#LuaEditorContext?before=group.undo">
      <command commandId="org.dawnsmith.lua.ui.definition"/>
      <command commandId="org.dawnsmith.lua.ui.showInMap"/>
      <command commandId="org.dawnsmith.lua.ui.references"/>
      <command commandId="org.dawnsmith.lua.ui.outline" label="Go to Symbol..."/>
      <separator name="source" visible="true"/>
      <command commandId="org.dawnsmith.lua.ui.rename" label="Rename Local..."/>
      <command commandId="org.dawnsmith.lua.ui.toggleComment"/>
      <command commandId="org.dawnsmith.lua.ui.indent"/>
      <separator name="end" visible="true"/>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.search.searchResultViewPages">
    <viewPage id="org.dawnsmith.lua.ui.references" class="org.dawnsmith.lua.ui.internal.ReferencesQuery$Page"
        searchResultClass="org.dawnsmith.lua.ui.internal.ReferencesQuery$Result"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <!-- Eclipse's Outline, under a name that tells it from that of a map. -->
    <view id="org.dawnsmith.ui.scriptOutline" name="Script Outline" icon="icons/function.svg" category="org.dawnsmith.ui.views"
        class="org.eclipse.ui.views.contentoutline.ContentOutline"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.eclipse.ui.views.showView" sequence="M2+M3+Q O" schemeId="org.dawnsmith.ui.keys">
      <parameter id="org.eclipse.ui.views.showView.viewId" value="org.dawnsmith.ui.scriptOutline"/>
    </key>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.dawnsmith.ui.perspective">
      <viewShortcut id="org.dawnsmith.ui.scriptOutline"/>
      <view id="org.dawnsmith.ui.scriptOutline" relative="org.dawnsmith.ui.groups" relationship="stack" visible="false"/>
      <newWizardShortcut id="org.dawnsmith.lua.ui.newScript"/>
    </perspectiveExtension>
  </extension>

  <!-- Templates -->
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.dawnsmith.lua.ui.templatesPage" name="Lua Templates" class="org.dawnsmith.lua.ui.internal.editor.Templates"/>
  </extension>
  <extension point="org.eclipse.ui.editors.templates">
    <contextTypeRegistry id="org.dawnsmith.lua.ui.editor"/>
    <contextType id="org.dawnsmith.lua.ui.templates" name="Lua" registryId="org.dawnsmith.lua.ui.editor"
        class="org.dawnsmith.lua.ui.internal.editor.Templates$Variables"/>
    <template id="org.dawnsmith.lua.ui.templates.function" name="function" description="a local function"
        contextTypeId="org.dawnsmith.lua.ui.templates">
      <pattern>local function ${name}(${parameters})
	${cursor}
end</pattern>
    </template>
    <template id="org.dawnsmith.lua.ui.templates.if" name="if" description="a condition"
        contextTypeId="org.dawnsmith.lua.ui.templates">
      <pattern>if ${condition} then
	${cursor}
end</pattern>
    </template>
    <template id="org.dawnsmith.lua.ui.templates.for" name="for" description="a counting loop"
        contextTypeId="org.dawnsmith.lua.ui.templates">
      <pattern>for ${i} = 1, ${count} do
	${cursor}
end</pattern>
    </template>
    <template id="org.dawnsmith.lua.ui.templates.foreach" name="foreach" description="a loop over a list"
        contextTypeId="org.dawnsmith.lua.ui.templates">
      <pattern>for _, ${item} in ipairs(${list}) do
	${cursor}
end</pattern>
    </template>
    <template id="org.dawnsmith.lua.ui.templates.while" name="while" description="a loop with a condition"
        contextTypeId="org.dawnsmith.lua.ui.templates">
      <pattern>while ${condition} do
	${cursor}
end</pattern>
    </template>
    <template id="org.dawnsmith.lua.ui.templates.trigger" name="trigger" description="the callback of a player trigger"
        contextTypeId="org.dawnsmith.lua.ui.templates">
      <pattern>function ${program}.on_event_player_trigger(context, state, event)
	if event.slot and event.slot.id == ${trigger} then
		${cursor}
	end
end</pattern>
    </template>
    <template id="org.dawnsmith.lua.ui.templates.timer" name="timer" description="the callback of a timer"
        contextTypeId="org.dawnsmith.lua.ui.templates">
      <pattern>function ${program}.on_event_timer_elapsed(context, state, event)
	if event.timer_name == "${name}" then
		${cursor}
	end
end</pattern>
    </template>
    <template id="org.dawnsmith.lua.ui.templates.module" name="module" description="the frame of a module"
        contextTypeId="org.dawnsmith.lua.ui.templates">
      <pattern>local ${M} = {}

${cursor}

return ${M}</pattern>
    </template>
  </extension>

  <!-- Links to the map -->
  <extension point="org.dawnsmith.ui.inspectorSections">
    <section id="scripts" title="Scripts" after="move" before="notes" class="org.dawnsmith.ui.Injected:org.dawnsmith.lua.ui.internal.UsesSection"/>
  </extension>
  <extension point="org.dawnsmith.ui.overlays">
    <overlay id="org.dawnsmith.lua.ui.anchors" name="Squad Anchors" class="org.dawnsmith.ui.Injected:org.dawnsmith.lua.ui.internal.AnchorsOverlay"/>
  </extension>

  <!-- New scripts, and the running game -->
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.dawnsmith.lua.ui.newScript" name="Mission Script" icon="icons/script.svg" category="org.dawnsmith.ui.wizards"
        class="org.dawnsmith.ui.Injected:org.dawnsmith.lua.ui.internal.NewScriptWizard"/>
  </extension>
  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <commonWizard type="new" wizardId="org.dawnsmith.lua.ui.newScript"><enablement/></commonWizard>
  </extension>
  <extension point="org.eclipse.ui.console.consoleFactories">
    <consoleFactory label="sunrise.log" icon="icons/script.svg" class="org.dawnsmith.ui.Injected:org.dawnsmith.lua.ui.internal.LogConsole$Opener"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.lua.ui.copyReference" name="Copy Lua Reference" categoryId="org.dawnsmith.lua.ui.commands"
        description="Copy what a script writes for the selected objects" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.lua.ui.internal.CopyReference"/>
    <command id="org.dawnsmith.lua.ui.newScript" name="New Mission Script" categoryId="org.dawnsmith.lua.ui.commands"
        description="Write the controller of a mission" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.lua.ui.internal.NewScriptWizard$Opener"/>
    <command id="org.dawnsmith.lua.ui.showLog" name="Show Game Log" categoryId="org.dawnsmith.lua.ui.commands"
        description="Follow the game's sunrise.log in a console" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.lua.ui.internal.LogConsole$Opener"/>
    <command id="org.dawnsmith.lua.ui.updateOnSave" name="Update Game on Save" categoryId="org.dawnsmith.lua.ui.commands"
        description="Have saving a script update the attached game" defaultHandler="org.dawnsmith.lua.ui.internal.UpdateOnSave">
      <state id="org.eclipse.ui.commands.toggleState" class="org.eclipse.ui.handlers.RegistryToggleState:true"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.dawnsmith.ui.menus.object?endof=source">
      <command commandId="org.dawnsmith.lua.ui.copyReference"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.dawnsmith.ui.menus.mod?after=project">
      <command commandId="org.dawnsmith.lua.ui.newScript" label="New Mission Script..." icon="icons/script.svg"/>
      <command commandId="org.dawnsmith.lua.ui.updateOnSave" style="toggle"/>
      <command commandId="org.dawnsmith.lua.ui.showLog"/>
    </menuContribution>
  </extension>

  <!-- Mission tests -->
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.lua.ui.runTests" name="Run Mission Tests" categoryId="org.dawnsmith.lua.ui.commands"
        description="Run the test file in the editor, or else all mission tests of the project"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.lua.ui.internal.testing.RunTestsHandler"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M2+M3+T" commandId="org.dawnsmith.lua.ui.runTests" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.dawnsmith.ui.menus.mod?after=org.dawnsmith.lua.ui.newScript">
      <command commandId="org.dawnsmith.lua.ui.runTests" icon="icons/test-passed.svg"/>
    </menuContribution>
    <menuContribution locationURI="popup:#LuaEditorContext?before=group.undo">
      <command commandId="org.dawnsmith.lua.ui.runTests" icon="icons/test-passed.svg"/>
      <separator name="tests" visible="true"/>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.views">
    <e4view id="org.dawnsmith.lua.ui.tests" name="Mission Tests" icon="icons/test-passed.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.lua.ui.internal.testing.TestResultsView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.dawnsmith.ui.perspective">
      <view id="org.dawnsmith.lua.ui.tests" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
      <viewShortcut id="org.dawnsmith.lua.ui.tests"/>
    </perspectiveExtension>
  </extension>
  <extension id="reached" name="Line that a test ran" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension id="missed" name="Line that no test reached" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="org.dawnsmith.lua.ui.reached" markerType="org.dawnsmith.lua.ui.reached"/>
    <type name="org.dawnsmith.lua.ui.missed" markerType="org.dawnsmith.lua.ui.missed"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="org.dawnsmith.lua.ui.reached" label="Lines that a test ran" icon="icons/line-reached.svg"
        presentationLayer="0" contributesToHeader="false" colorPreferenceKey="reachedColour" colorPreferenceValue="76,175,110"
        verticalRulerPreferenceKey="reachedInMargin" verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="reachedInOverview" overviewRulerPreferenceValue="false"
        textPreferenceKey="reachedInText" textPreferenceValue="false"/>
    <specification annotationType="org.dawnsmith.lua.ui.missed" label="Lines that no test reached" icon="icons/line-missed.svg"
        presentationLayer="0" contributesToHeader="false" colorPreferenceKey="missedColour" colorPreferenceValue="224,90,80"
        verticalRulerPreferenceKey="missedInMargin" verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="missedInOverview" overviewRulerPreferenceValue="true"
        textPreferenceKey="missedInText" textPreferenceValue="false"/>
  </extension>
</plugin>
