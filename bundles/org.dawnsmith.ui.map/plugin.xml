<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- Ids start with org.dawnsmith.ui, and icons lie in that bundle, because workspaces store both. -->
  <!-- The map editor -->
  <extension point="org.dawnsmith.ui.overlays">
    <overlay id="org.dawnsmith.ui.map.grid" name="Grid" class="org.dawnsmith.ui.map.internal.editor.GridOverlay" shown="false"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.dawnsmith.ui.mapEditor" name="Map Editor" icon="platform:/plugin/org.dawnsmith.ui/icons/map/editor.svg"
        class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.editor.MapEditor"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.dawnsmith.ui.map.objectsContext" name="In a Map Editor or the Outline" parentId="org.eclipse.ui.contexts.window"/>
    <context id="org.dawnsmith.ui.map.context" name="In a Map Editor" parentId="org.dawnsmith.ui.map.objectsContext"/>
    <context id="org.dawnsmith.ui.map.toolsContext" name="In a Map Editor, Unless Flying" parentId="org.dawnsmith.ui.map.context"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.dawnsmith.ui.map.commands" name="Map Editor"/>
    <command id="org.dawnsmith.ui.map.select" name="Select Tool" categoryId="org.dawnsmith.ui.map.commands"
        description="Select without a gizmo"/>
    <command id="org.dawnsmith.ui.map.move" name="Move Tool" categoryId="org.dawnsmith.ui.map.commands"
        description="Show the arrows that move the selection"/>
    <command id="org.dawnsmith.ui.map.rotate" name="Rotate Tool" categoryId="org.dawnsmith.ui.map.commands"
        description="Show the rings that turn the selection"/>
    <command id="org.dawnsmith.ui.map.scale" name="Scale Tool" categoryId="org.dawnsmith.ui.map.commands"
        description="Show the handles that scale the selection"/>
    <command id="org.dawnsmith.ui.map.localAxes" name="Local Axes" categoryId="org.dawnsmith.ui.map.commands"
        description="Turn the gizmo's axes with the object"/>
    <command id="org.dawnsmith.ui.map.snap" name="Snap to Steps" categoryId="org.dawnsmith.ui.map.commands"
        description="Move, rotate and scale in steps"/>
    <command id="org.dawnsmith.ui.map.drop" name="Drop to Surface" categoryId="org.dawnsmith.ui.map.commands"
        description="Stand the selection on what is below it"/>
    <command id="org.dawnsmith.ui.map.frameSelection" name="Frame Selection" categoryId="org.dawnsmith.ui.map.commands"
        description="Bring the selection into view" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.editor.ViewHandler$FrameSelection"/>
    <command id="org.dawnsmith.ui.map.frameAll" name="Frame All" categoryId="org.dawnsmith.ui.map.commands"
        description="Bring the whole map into view"/>
    <command id="org.dawnsmith.ui.map.orthographic" name="Orthographic View" categoryId="org.dawnsmith.ui.map.commands"
        description="Switch perspective off or on"/>
    <command id="org.dawnsmith.ui.map.fly" name="Fly Mode" categoryId="org.dawnsmith.ui.map.commands"
        description="Move the camera with the keys"/>
    <command id="org.dawnsmith.ui.map.viewFront" name="View from the Front" categoryId="org.dawnsmith.ui.map.commands"
        description="Look along +Y"/>
    <command id="org.dawnsmith.ui.map.viewSide" name="View from the Side" categoryId="org.dawnsmith.ui.map.commands"
        description="Look along -X"/>
    <command id="org.dawnsmith.ui.map.viewTop" name="View from Above" categoryId="org.dawnsmith.ui.map.commands"
        description="Look straight down"/>
    <command id="org.dawnsmith.ui.map.hide" name="Hide" categoryId="org.dawnsmith.ui.map.commands"
        description="Hide the selected objects" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.editor.ViewHandler$Hide"/>
    <command id="org.dawnsmith.ui.map.isolate" name="Isolate" categoryId="org.dawnsmith.ui.map.commands"
        description="Hide all but the selected objects" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.editor.ViewHandler$Isolate"/>
    <command id="org.dawnsmith.ui.map.showAll" name="Show Hidden Objects" categoryId="org.dawnsmith.ui.map.commands"
        description="Undo hiding and isolating" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.editor.ViewHandler$ShowAll"/>
    <command id="org.dawnsmith.ui.map.collision" name="Collision Layer" categoryId="org.dawnsmith.ui.map.commands"
        description="Show or hide collision"/>
    <command id="org.dawnsmith.ui.map.grid" name="Grid" categoryId="org.dawnsmith.ui.map.commands"
        description="Show or hide the grid"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.dawnsmith.ui.menus.object">
      <separator name="view" visible="true"/>
      <command commandId="org.dawnsmith.ui.map.frameSelection" icon="platform:/plugin/org.dawnsmith.ui/icons/map/frame-selection.svg"/>
      <command commandId="org.dawnsmith.ui.map.hide"/>
      <command commandId="org.dawnsmith.ui.map.isolate"/>
      <command commandId="org.dawnsmith.ui.map.showAll"/>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="Q" commandId="org.dawnsmith.ui.map.select" contextId="org.dawnsmith.ui.map.toolsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="W" commandId="org.dawnsmith.ui.map.move" contextId="org.dawnsmith.ui.map.toolsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="E" commandId="org.dawnsmith.ui.map.rotate" contextId="org.dawnsmith.ui.map.toolsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="R" commandId="org.dawnsmith.ui.map.scale" contextId="org.dawnsmith.ui.map.toolsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="X" commandId="org.dawnsmith.ui.map.localAxes" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+X" commandId="org.dawnsmith.ui.map.snap" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="END" commandId="org.dawnsmith.ui.map.drop" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F" commandId="org.dawnsmith.ui.map.frameSelection" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="HOME" commandId="org.dawnsmith.ui.map.frameAll" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="5" commandId="org.dawnsmith.ui.map.orthographic" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F" commandId="org.dawnsmith.ui.map.fly" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="1" commandId="org.dawnsmith.ui.map.viewFront" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="3" commandId="org.dawnsmith.ui.map.viewSide" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="7" commandId="org.dawnsmith.ui.map.viewTop" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="H" commandId="org.dawnsmith.ui.map.hide" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="I" commandId="org.dawnsmith.ui.map.isolate" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+H" commandId="org.dawnsmith.ui.map.showAll" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="C" commandId="org.dawnsmith.ui.map.collision" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="G" commandId="org.dawnsmith.ui.map.grid" contextId="org.dawnsmith.ui.map.context"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <!-- Outline, Inspector and Groups -->
  <extension point="org.dawnsmith.ui.inspectorSections">
    <section id="object" title="Object" class="org.dawnsmith.ui.map.internal.inspector.ObjectSection"/>
    <section id="values" title="Values" after="object" class="org.dawnsmith.ui.map.internal.inspector.ValuesSection"/>
    <section id="move" title="Move Together" after="values" class="org.dawnsmith.ui.map.internal.inspector.MoveSection"/>
    <section id="collision" title="Collision" after="move" class="org.dawnsmith.ui.map.internal.inspector.CollisionSection"/>
    <section id="notes" title="Notes" after="collision" class="org.dawnsmith.ui.map.internal.inspector.NotesSection"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <e4view id="org.dawnsmith.ui.outline" name="Outline" icon="platform:/plugin/org.dawnsmith.ui/icons/view-outline.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.ui.map.internal.outline.OutlineView"/>
    <e4view id="org.dawnsmith.ui.inspector" name="Inspector" icon="platform:/plugin/org.dawnsmith.ui/icons/view-inspector.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.ui.map.internal.inspector.InspectorView"/>
    <e4view id="org.dawnsmith.ui.groups" name="Groups" icon="platform:/plugin/org.dawnsmith.ui/icons/group.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.ui.map.internal.groups.GroupsView"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.ui.groupObjects" name="Group" description="Make a group of the selection"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.objects.ObjectCommands$Group"/>
    <command id="org.dawnsmith.ui.ungroupObjects" name="Remove from Group" description="Take the selection out of its groups"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.objects.ObjectCommands$Ungroup"/>
    <command id="org.dawnsmith.ui.selectGroup" name="Select Group" description="Select the whole groups of the selection"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.objects.ObjectCommands$SelectGroup"/>
    <command id="org.dawnsmith.ui.revertObjects" name="Revert" description="Drop the edits of the selection"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.objects.ObjectCommands$Revert"/>
    <command id="org.dawnsmith.ui.copyKey" name="Copy Key" description="Copy the keys of the selection"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.objects.ObjectCommands$CopyKey"/>
    <command id="org.dawnsmith.ui.openObjectTag" name="Open Tag" description="Open the tag that holds the selected object"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.objects.ObjectCommands$OpenTag"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.edit.rename" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.objects.ObjectCommands$Rename">
      <activeWhen>
        <with variable="activePartId">
          <or>
            <equals value="org.dawnsmith.ui.mapEditor"/>
            <equals value="org.dawnsmith.ui.outline"/>
            <equals value="org.dawnsmith.ui.inspector"/>
          </or>
        </with>
      </activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.dawnsmith.ui.menus.object">
      <separator name="organize" visible="true"/>
      <command commandId="org.eclipse.ui.edit.rename" label="Rename..." icon="platform:/plugin/org.dawnsmith.ui/icons/rename.svg"/>
      <command commandId="org.dawnsmith.ui.groupObjects" label="Group..." icon="platform:/plugin/org.dawnsmith.ui/icons/group-new.svg"/>
      <command commandId="org.dawnsmith.ui.ungroupObjects"/>
      <command commandId="org.dawnsmith.ui.selectGroup"/>
      <separator name="source" visible="true"/>
      <command commandId="org.dawnsmith.ui.revertObjects" icon="platform:/plugin/org.dawnsmith.ui/icons/revert.svg"/>
      <command commandId="org.dawnsmith.ui.copyKey"/>
      <command commandId="org.dawnsmith.ui.openObjectTag"/>
    </menuContribution>
  </extension>

  <!-- Copying, placing and exchanging objects -->
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.ui.duplicateObjects" name="Duplicate" categoryId="org.dawnsmith.ui.commands"
        description="Copy the selected objects where they are"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.additions.AdditionCommands$Duplicate"/>
    <command id="org.dawnsmith.ui.restoreObjects" name="Restore" categoryId="org.dawnsmith.ui.commands"
        description="Bring back the selected objects that are removed"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.additions.AdditionCommands$Restore"/>
    <command id="org.dawnsmith.ui.exportMap" name="Export Map" categoryId="org.dawnsmith.ui.commands"
        description="Write the open map for Blender or a spreadsheet"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.exchange.ExportHandler$OfMap">
      <commandParameter id="file" name="File" optional="true"/>
    </command>
    <command id="org.dawnsmith.ui.exportSelection" name="Export Selection" categoryId="org.dawnsmith.ui.commands"
        description="Write the selection for Blender or a spreadsheet"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.exchange.ExportHandler$OfSelection">
      <commandParameter id="file" name="File" optional="true"/>
    </command>
    <command id="org.dawnsmith.ui.importChanges" name="Import Changes" categoryId="org.dawnsmith.ui.commands"
        description="Show and save what was changed in an exported file"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.exchange.ImportChangesHandler">
      <commandParameter id="file" name="File" optional="true"/>
    </command>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.dawnsmith.ui.inMapOrOutline">
      <with variable="activePartId">
        <or>
          <equals value="org.dawnsmith.ui.mapEditor"/>
          <equals value="org.dawnsmith.ui.outline"/>
        </or>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.edit.copy" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.additions.AdditionCommands$Copy">
      <activeWhen><reference definitionId="org.dawnsmith.ui.inMapOrOutline"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.paste" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.additions.AdditionCommands$Paste">
      <activeWhen><reference definitionId="org.dawnsmith.ui.inMapOrOutline"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.delete" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.additions.AdditionCommands$Delete">
      <activeWhen><reference definitionId="org.dawnsmith.ui.inMapOrOutline"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+D" commandId="org.dawnsmith.ui.duplicateObjects" contextId="org.dawnsmith.ui.map.objectsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.dawnsmith.ui.menus.object">
      <separator name="objects" visible="true"/>
      <command commandId="org.dawnsmith.ui.duplicateObjects" icon="platform:/plugin/org.dawnsmith.ui/icons/duplicate.svg"/>
      <command commandId="org.eclipse.ui.edit.cut"/>
      <command commandId="org.eclipse.ui.edit.copy"/>
      <command commandId="org.eclipse.ui.edit.paste"/>
      <command commandId="org.eclipse.ui.edit.delete"/>
      <command commandId="org.dawnsmith.ui.restoreObjects"/>
      <command commandId="org.dawnsmith.ui.exportSelection" label="Export..."/>
    </menuContribution>
    <menuContribution locationURI="menu:edit?after=selection">
      <command commandId="org.dawnsmith.ui.duplicateObjects" icon="platform:/plugin/org.dawnsmith.ui/icons/duplicate.svg" mnemonic="l"/>
      <command commandId="org.dawnsmith.ui.restoreObjects" mnemonic="s"/>
    </menuContribution>
    <menuContribution locationURI="menu:file?after=import.ext">
      <command commandId="org.dawnsmith.ui.exportMap" label="Export Map..." mnemonic="E"/>
      <command commandId="org.dawnsmith.ui.exportSelection" label="Export Selection..." mnemonic="t"/>
      <command commandId="org.dawnsmith.ui.importChanges" label="Import Changes..." mnemonic="h"/>
    </menuContribution>
  </extension>

  <!-- Adding and arranging -->
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.ui.map.addModel" name="Add Mesh or Entity..." categoryId="org.dawnsmith.ui.map.commands"
        description="Choose a mesh or an entity, and click where it goes"/>
    <command id="org.dawnsmith.ui.map.addLight" name="Add Light" categoryId="org.dawnsmith.ui.map.commands"
        description="Click where a copy of the nearest light goes"/>
    <command id="org.dawnsmith.ui.map.addSpawnPoint" name="Add Spawn Point" categoryId="org.dawnsmith.ui.map.commands"
        description="Click where a new point of the nearest set goes"/>
    <command id="org.dawnsmith.ui.map.addSpawnSet" name="Add Spawn Point in a New Set..." categoryId="org.dawnsmith.ui.map.commands"
        description="Name a spawn set, and click where its first point goes"/>
    <command id="org.dawnsmith.ui.repeatStep" name="Repeat Last Step" categoryId="org.dawnsmith.ui.map.commands"
        description="Do the last move, copy or array again"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.arrange.ArrangeCommands$Repeat"/>
    <command id="org.dawnsmith.ui.arrayObjects" name="Array" categoryId="org.dawnsmith.ui.map.commands"
        description="Copy the selection in a line, a grid or a circle"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.arrange.ArrangeCommands$MakeArray"/>
    <command id="org.dawnsmith.ui.alignObjects" name="Align" categoryId="org.dawnsmith.ui.map.commands"
        description="Line up or distribute the selection"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.arrange.ArrangeCommands$Align">
      <commandParameter id="axis" name="Axis" optional="false"/>
      <commandParameter id="how" name="Alignment" optional="false"/>
    </command>
    <command id="org.dawnsmith.ui.map.lock" name="Lock or Unlock" categoryId="org.dawnsmith.ui.map.commands"
        description="Keep the selected objects from being picked, dragged or deleted"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.editor.ViewHandler$Lock"/>
    <command id="org.dawnsmith.ui.map.unlockAll" name="Unlock All" categoryId="org.dawnsmith.ui.map.commands"
        description="Unlock every object"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.editor.ViewHandler$UnlockAll"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.edit.cut" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.additions.AdditionCommands$Cut">
      <activeWhen><reference definitionId="org.dawnsmith.ui.inMapOrOutline"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.selectAll" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.editor.ViewHandler$SelectAll">
      <activeWhen><reference definitionId="org.dawnsmith.ui.inMapOrOutline"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.findReplace" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.map.internal.outline.FindHandler">
      <activeWhen><reference definitionId="org.dawnsmith.ui.inMapOrOutline"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M2+A" commandId="org.dawnsmith.ui.map.addModel" contextId="org.dawnsmith.ui.map.toolsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+R" commandId="org.dawnsmith.ui.repeatStep" contextId="org.dawnsmith.ui.map.objectsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+D" commandId="org.dawnsmith.ui.arrayObjects" contextId="org.dawnsmith.ui.map.objectsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+G" commandId="org.dawnsmith.ui.groupObjects" contextId="org.dawnsmith.ui.map.objectsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+G" commandId="org.dawnsmith.ui.ungroupObjects" contextId="org.dawnsmith.ui.map.objectsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+L" commandId="org.dawnsmith.ui.map.lock" contextId="org.dawnsmith.ui.map.objectsContext"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.dawnsmith.ui.menus.object">
      <separator name="arrange" visible="true"/>
      <command commandId="org.dawnsmith.ui.repeatStep"/>
      <command commandId="org.dawnsmith.ui.arrayObjects" label="Array..."/>
      <menu label="Align">
        <dynamic id="org.dawnsmith.ui.alignments" class="org.dawnsmith.ui.map.internal.arrange.AlignMenu"/>
      </menu>
      <command commandId="org.dawnsmith.ui.map.lock"/>
    </menuContribution>
    <menuContribution locationURI="menu:edit?after=additions">
      <separator name="arrange" visible="true"/>
      <command commandId="org.dawnsmith.ui.repeatStep"/>
      <command commandId="org.dawnsmith.ui.arrayObjects" label="Array..."/>
      <menu label="Align">
        <dynamic id="org.dawnsmith.ui.alignmentsInEdit" class="org.dawnsmith.ui.map.internal.arrange.AlignMenu"/>
      </menu>
      <command commandId="org.dawnsmith.ui.map.lock"/>
      <command commandId="org.dawnsmith.ui.map.unlockAll"/>
    </menuContribution>
  </extension>
</plugin>
