<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- The product and its workspace -->
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Dawnsmith" application="org.dawnsmith.ui.application">
      <property name="windowImages" value="icons/dawnsmith.svg"/>
      <property name="aboutImage" value="icons/dawnsmith.svg"/>
      <property name="aboutText" value="Dawnsmith 1.0&#10;&#10;An editor and a command line for teams that make mods for Sunrise. It opens the same projects as Sunrise Studio and builds the same mods.&#10;&#10;Dawnsmith holds no data of the game, and is not affiliated with its makers. It is built on the Eclipse Platform, under the Eclipse Public License 2.0."/>
      <property name="appName" value="Dawnsmith"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_dark"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.dawnsmith.ui.internal.application.IdeApplication"/></application>
  </extension>
  <extension id="files" point="org.eclipse.core.filesystem.filesystems">
    <filesystem scheme="dawnsmith"><run class="org.dawnsmith.ui.internal.files.ModFileSystem"/></filesystem>
  </extension>
  <extension id="nature" name="Sunrise mod" point="org.eclipse.core.resources.natures">
    <runtime><run class="org.dawnsmith.ui.internal.ModNature"/></runtime>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.dawnsmith.ui.perspective" name="Modding" icon="icons/project.svg" class="org.dawnsmith.ui.internal.Perspective"/>
  </extension>
  <extension point="org.eclipse.ui.elementFactories">
    <factory id="org.dawnsmith.ui.tagInputs" class="org.dawnsmith.ui.internal.TagInput$Factory"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="org.dawnsmith.ui.views" name="Dawnsmith"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.dawnsmith.ui.commands" name="Dawnsmith"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.dawnsmith.ui.menus.mod" label="Mod" mnemonic="M">
        <separator name="project" visible="true"/>
        <separator name="build" visible="true"/>
        <separator name="additions" visible="true"/>
      </menu>
    </menuContribution>
  </extension>

  <!-- The map editor -->
  <extension-point id="overlays" name="Map Overlays" schema="schema/overlays.exsd"/>
  <extension point="org.dawnsmith.ui.overlays">
    <overlay id="org.dawnsmith.ui.map.grid" name="Grid" class="org.dawnsmith.ui.internal.map.GridOverlay" shown="false"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.dawnsmith.ui.mapEditor" name="Map Editor" icon="icons/map/editor.svg"
        class="org.dawnsmith.ui.internal.map.MapEditor"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.dawnsmith.ui.map.context" name="In a Map Editor" parentId="org.eclipse.ui.contexts.window"/>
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
        description="Bring the selection into view"/>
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
        description="Hide the selected objects"/>
    <command id="org.dawnsmith.ui.map.isolate" name="Isolate" categoryId="org.dawnsmith.ui.map.commands"
        description="Hide all but the selected objects"/>
    <command id="org.dawnsmith.ui.map.showAll" name="Show Hidden Objects" categoryId="org.dawnsmith.ui.map.commands"
        description="Undo hiding and isolating"/>
    <command id="org.dawnsmith.ui.map.collision" name="Collision Layer" categoryId="org.dawnsmith.ui.map.commands"
        description="Show or hide collision"/>
    <command id="org.dawnsmith.ui.map.grid" name="Grid" categoryId="org.dawnsmith.ui.map.commands"
        description="Show or hide the grid"/>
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

  <!-- Outline, Inspector, Groups and Changes -->
  <extension-point id="inspectorSections" name="Inspector sections" schema="schema/inspectorSections.exsd"/>
  <extension point="org.dawnsmith.ui.inspectorSections">
    <section id="object" title="Object" class="org.dawnsmith.ui.internal.inspector.ObjectSection"/>
    <section id="values" title="Values" after="object" class="org.dawnsmith.ui.internal.inspector.ValuesSection"/>
    <section id="move" title="Move Together" after="values" class="org.dawnsmith.ui.internal.inspector.MoveSection"/>
    <section id="notes" title="Notes" after="move" class="org.dawnsmith.ui.internal.inspector.NotesSection"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <e4view id="org.dawnsmith.ui.outline" name="Outline" icon="icons/view-outline.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.ui.internal.outline.OutlineView"/>
    <e4view id="org.dawnsmith.ui.inspector" name="Inspector" icon="icons/view-inspector.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.ui.internal.inspector.InspectorView"/>
    <e4view id="org.dawnsmith.ui.groups" name="Groups" icon="icons/group.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.ui.internal.groups.GroupsView"/>
    <e4view id="org.dawnsmith.ui.changes" name="Changes" icon="icons/view-changes.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.ui.internal.changes.ChangesView"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.ui.groupObjects" name="Group" description="Make a group of the selection"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.internal.objects.ObjectCommands$Group"/>
    <command id="org.dawnsmith.ui.ungroupObjects" name="Remove from Group" description="Take the selection out of its groups"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.internal.objects.ObjectCommands$Ungroup"/>
    <command id="org.dawnsmith.ui.selectGroup" name="Select Group" description="Select the whole groups of the selection"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.internal.objects.ObjectCommands$SelectGroup"/>
    <command id="org.dawnsmith.ui.revertObjects" name="Revert" description="Drop the edits of the selection"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.internal.objects.ObjectCommands$Revert"/>
    <command id="org.dawnsmith.ui.copyKey" name="Copy Key" description="Copy the keys of the selection"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.internal.objects.ObjectCommands$CopyKey"/>
    <command id="org.dawnsmith.ui.openObjectTag" name="Open Tag" description="Open the tag that holds the selected object"
        categoryId="org.dawnsmith.ui.commands" defaultHandler="org.dawnsmith.ui.internal.objects.ObjectCommands$OpenTag"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.edit.rename" class="org.dawnsmith.ui.internal.objects.ObjectCommands$Rename">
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
      <command commandId="org.eclipse.ui.edit.rename" label="Rename..." icon="icons/rename.svg"/>
      <command commandId="org.dawnsmith.ui.groupObjects" label="Group..." icon="icons/group-new.svg"/>
      <command commandId="org.dawnsmith.ui.ungroupObjects"/>
      <command commandId="org.dawnsmith.ui.selectGroup"/>
      <separator name="source" visible="true"/>
      <command commandId="org.dawnsmith.ui.revertObjects" icon="icons/revert.svg"/>
      <command commandId="org.dawnsmith.ui.copyKey"/>
      <command commandId="org.dawnsmith.ui.openObjectTag"/>
    </menuContribution>
  </extension>

  <!-- The Assets browser and the asset editor -->

  <!-- Copying, placing and exchanging objects -->
</plugin>
