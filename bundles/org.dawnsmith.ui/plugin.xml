<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="overlays" name="Map Overlays" schema="schema/overlays.exsd"/>
  <extension-point id="inspectorSections" name="Inspector sections" schema="schema/inspectorSections.exsd"/>

  <!-- The product and its workspace -->
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Dawnsmith" application="org.dawnsmith.ui.application">
      <property name="windowImages" value="icons/dawnsmith-small.svg,icons/dawnsmith.svg"/>
      <property name="aboutImage" value="icons/dawnsmith.svg"/>
      <property name="aboutText" value="Dawnsmith {0}&#10;An editor for teams that make mods for Sunrise. It holds no data of the game, and is not affiliated with its makers.&#10;&#10;MIT licence; see Installation Details for all notices."/>
      <property name="appName" value="Dawnsmith"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_dark"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.installationPages">
    <!-- Pages are sorted by id, and those of Eclipse start with 20 or more. -->
    <page id="10.org.dawnsmith.ui.licences" name="Licences" class="org.dawnsmith.ui.internal.application.LicencesPage"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/tabs.css"/>
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>
  <extension point="org.eclipse.ui.helpSupport">
    <config class="org.dawnsmith.ui.internal.application.Manual"/>
  </extension>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.dawnsmith.ui.internal.application.IdeApplication"/></application>
  </extension>
  <extension id="files" point="org.eclipse.core.filesystem.filesystems">
    <filesystem scheme="dawnsmith"><run class="org.dawnsmith.ui.internal.files.ModFileSystem"/></filesystem>
  </extension>
  <extension id="nature" name="Sunrise mod" point="org.eclipse.core.resources.natures">
    <runtime><run class="org.dawnsmith.ui.internal.ModNature"/></runtime>
    <builder id="org.dawnsmith.ui.builder"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.dawnsmith.ui.perspective" name="Modding" icon="icons/project.svg" class="org.dawnsmith.ui.internal.Perspective"/>
  </extension>
  <extension id="savedViews" point="org.eclipse.e4.workbench.model">
    <processor beforefragment="false" class="org.dawnsmith.ui.internal.application.SavedViews"/>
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
  <extension id="builder" name="Dawnsmith checks" point="org.eclipse.core.resources.builders">
    <builder hasNature="true" run="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.workspace.ProblemBuilder"/>
  </extension>
  <extension id="problem" name="Mod Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <attribute name="subject"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.dawnsmith.ui.modEditor" name="Mod Details" icon="icons/mod-details.svg" default="true"
        filenames="sunrise.project.json" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.details.ModEditor"/>
    <editor id="org.dawnsmith.ui.problemOpener" name="Subject of the Selected Problem" icon="icons/project.svg"
        launcher="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.workspace.ProblemOpener"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <e4view id="org.dawnsmith.ui.build" name="Build" icon="icons/mod-build.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.ui.internal.build.BuildView"/>
    <e4view id="org.dawnsmith.ui.changes" name="Changes" icon="icons/view-changes.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.ui.internal.changes.ChangesView"/>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <category id="org.dawnsmith.ui.wizards" name="Dawnsmith"/>
    <wizard id="org.dawnsmith.ui.newProject" name="Mod Project" icon="icons/project.svg"
        category="org.dawnsmith.ui.wizards" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.setup.NewProjectWizard"/>
    <wizard id="org.dawnsmith.ui.newSample" name="Sample Project" icon="icons/world-map.svg"
        category="org.dawnsmith.ui.wizards" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.setup.SampleWizard"/>
  </extension>
  <extension point="org.eclipse.ui.importWizards">
    <category id="org.dawnsmith.ui.wizards" name="Dawnsmith"/>
    <wizard id="org.dawnsmith.ui.importProject" name="Mod Project" icon="icons/project.svg"
        category="org.dawnsmith.ui.wizards" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.setup.ImportWizard"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.dawnsmith.ui.games" name="Game Installations" class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.setup.GamesPage"/>
  </extension>
  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <navigatorContent id="org.dawnsmith.ui.worlds" name="Maps and Missions" icon="icons/world-map.svg" priority="higher"
        contentProvider="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.workspace.WorldContent"
        labelProvider="org.dawnsmith.ui.internal.workspace.WorldLabels">
      <triggerPoints>
        <or>
          <instanceof value="org.eclipse.core.resources.IProject"/>
          <instanceof value="org.dawnsmith.ui.internal.workspace.WorldNode"/>
        </or>
      </triggerPoints>
      <possibleChildren><instanceof value="org.dawnsmith.ui.internal.workspace.WorldNode"/></possibleChildren>
      <actionProvider id="org.dawnsmith.ui.worldActions" class="org.dawnsmith.ui.internal.workspace.WorldActions">
        <enablement>
          <or>
            <instanceof value="org.dawnsmith.ui.internal.workspace.WorldNode$Entry"/>
            <instanceof value="org.dawnsmith.ui.internal.workspace.WorldNode$Note"/>
          </or>
        </enablement>
      </actionProvider>
    </navigatorContent>
    <actionProvider id="org.dawnsmith.ui.projectMenu" class="org.dawnsmith.ui.internal.workspace.ProjectMenu" priority="lowest"
        dependsOn="org.eclipse.ui.navigator.resources.ResourceMgmtActions">
      <enablement><instanceof value="org.eclipse.core.resources.IProject"/></enablement>
    </actionProvider>
    <commonWizard type="new" wizardId="org.dawnsmith.ui.newProject"><enablement/></commonWizard>
  </extension>
  <extension point="org.eclipse.ui.navigator.viewer">
    <viewerContentBinding viewerId="org.eclipse.ui.navigator.ProjectExplorer">
      <includes><contentExtension pattern="org.dawnsmith.ui.worlds"/></includes>
      <excludes><contentExtension pattern="org.eclipse.ui.navigator.resources.nested.*"/></excludes>
    </viewerContentBinding>
    <viewerActionBinding viewerId="org.eclipse.ui.navigator.ProjectExplorer">
      <includes><actionExtension pattern="org.dawnsmith.ui.projectMenu"/></includes>
      <excludes>
        <actionExtension pattern="org.eclipse.ui.navigator.resources.(Porting|Goto|GoInto|WorkingSet|WorkManagement|FoldersAsProjects).*"/>
      </excludes>
    </viewerActionBinding>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.ui.openMap" name="Open Map or Mission" categoryId="org.dawnsmith.ui.commands"
        description="Find a map or a mission by its name or tag"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.workspace.OpenMapHandler"/>
    <command id="org.dawnsmith.ui.importProject" name="Import Project" categoryId="org.dawnsmith.ui.commands"
        description="Add a project to the workspace"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.setup.ImportHandler"/>
    <command id="org.dawnsmith.ui.welcome" name="Welcome" categoryId="org.dawnsmith.ui.commands"
        description="Open the sample, or find your game"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.setup.WelcomeDialog$Handler"/>
    <command id="org.dawnsmith.ui.manual" name="Manual" categoryId="org.dawnsmith.ui.commands"
        description="Open the manual in the web browser" defaultHandler="org.dawnsmith.ui.internal.application.Manual$Handler">
      <commandParameter id="page" name="Page" optional="true"/>
    </command>
    <command id="org.dawnsmith.ui.modDetails" name="Mod Details" categoryId="org.dawnsmith.ui.commands"
        description="Edit the name, the mod details and the config settings"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.details.ModEditor$Handler"/>
    <command id="org.dawnsmith.ui.buildMod" name="Build" categoryId="org.dawnsmith.ui.commands"
        description="Compile the project into packages"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.build.BuildHandler:BUILD"/>
    <command id="org.dawnsmith.ui.installMod" name="Build and Install" categoryId="org.dawnsmith.ui.commands"
        description="Build the mod and put it in the game's mods folder"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.build.BuildHandler:INSTALL"/>
    <command id="org.dawnsmith.ui.packageMod" name="Package for Players" categoryId="org.dawnsmith.ui.commands"
        description="Build the mod as a zip archive"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.build.BuildHandler:PACKAGE"/>
    <command id="org.dawnsmith.ui.uninstallMod" name="Uninstall" categoryId="org.dawnsmith.ui.commands"
        description="Remove the mod from the game"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.build.BuildHandler:UNINSTALL"/>
    <command id="org.dawnsmith.ui.switchTheme" name="Switch Light/Dark Theme" categoryId="org.dawnsmith.ui.commands"
        description="Switch between the light and the dark theme"
        defaultHandler="org.dawnsmith.ui.internal.application.ThemeHandler"/>
    <command id="org.dawnsmith.ui.switchWorkspace" name="Switch Workspace" categoryId="org.dawnsmith.ui.commands"
        description="Restart with another list of projects"
        defaultHandler="org.dawnsmith.ui.internal.application.SwitchWorkspaceHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.dawnsmith.ui.openMap" icon="icons/world-map.svg"/>
    <image commandId="org.dawnsmith.ui.modDetails" icon="icons/mod-details.svg"/>
    <image commandId="org.dawnsmith.ui.buildMod" icon="icons/mod-build.svg"/>
    <image commandId="org.dawnsmith.ui.installMod" icon="icons/mod-install.svg"/>
    <image commandId="org.dawnsmith.ui.packageMod" icon="icons/mod-package.svg"/>
    <image commandId="org.dawnsmith.ui.uninstallMod" icon="icons/mod-uninstall.svg"/>
    <image commandId="org.dawnsmith.ui.switchTheme" icon="icons/theme.svg"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <!-- Not as the product's default scheme: Eclipse would then bind each key that a user has set twice. -->
    <activeKeyConfiguration value="org.dawnsmith.ui.keys"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <!-- For the keys that Eclipse's debugger claims too. A child scheme wins over its parent, and Emacs is one too. -->
    <scheme id="org.dawnsmith.ui.keys" name="Dawnsmith" parentId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.dawnsmith.ui.buildMod" sequence="M1+M2+B" schemeId="org.dawnsmith.ui.keys"/>
    <key commandId="org.dawnsmith.ui.buildMod" sequence="M1+M2+B" schemeId="org.eclipse.ui.emacsAcceleratorConfiguration"/>
    <!-- The debugger claims F2 as well. The workbench would take our binding of Rename for its own, whatever the scheme,
         so both of theirs are unbound, and ours is in the parent context. -->
    <key sequence="F2" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.eclipse.ui.edit.rename" sequence="F2" contextId="org.eclipse.ui.contexts.dialogAndWindow"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.dawnsmith.ui.manual" sequence="F1" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.dawnsmith.ui.installMod" sequence="M1+M2+I" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.dawnsmith.ui.openMap" sequence="M1+M2+M" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.dawnsmith.ui.oneModProject">
      <with variable="activeMenuSelection">
        <count value="1"/>
        <iterate>
          <instanceof value="org.eclipse.core.resources.IProject"/>
          <test property="org.eclipse.core.resources.projectNature" value="org.dawnsmith.ui.nature"/>
        </iterate>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.dawnsmith.ui.menus.mod" label="Mod" mnemonic="M">
        <command commandId="org.dawnsmith.ui.openMap" label="Open Map or Mission..." mnemonic="O"/>
        <command commandId="org.dawnsmith.ui.modDetails" mnemonic="D"/>
        <command commandId="org.eclipse.ui.window.preferences" label="Game Installations..." mnemonic="G">
          <parameter name="preferencePageId" value="org.dawnsmith.ui.games"/>
        </command>
        <separator name="project" visible="true"/>
        <separator name="build" visible="true"/>
        <command commandId="org.dawnsmith.ui.buildMod" mnemonic="B"/>
        <command commandId="org.dawnsmith.ui.installMod" mnemonic="I"/>
        <command commandId="org.dawnsmith.ui.packageMod" mnemonic="P"/>
        <command commandId="org.dawnsmith.ui.uninstallMod" mnemonic="U"/>
        <separator name="game" visible="true"/>
        <separator name="team" visible="true"/>
        <separator name="additions" visible="true"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.build">
      <command commandId="org.dawnsmith.ui.buildMod">
        <visibleWhen checkEnabled="false"><reference definitionId="org.dawnsmith.ui.oneModProject"/></visibleWhen>
      </command>
      <command commandId="org.dawnsmith.ui.installMod">
        <visibleWhen checkEnabled="false"><reference definitionId="org.dawnsmith.ui.oneModProject"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:file?after=projects">
      <command commandId="org.dawnsmith.ui.importProject" label="Import Project..." mnemonic="I"/>
    </menuContribution>
    <menuContribution locationURI="menu:help?before=additions">
      <command commandId="org.dawnsmith.ui.manual" label="Help for This View" mnemonic="H"/>
      <command commandId="org.dawnsmith.ui.manual" label="Manual" mnemonic="M"><parameter name="page" value="index"/></command>
      <command commandId="org.dawnsmith.ui.manual" label="Tutorial" mnemonic="T"><parameter name="page" value="tutorial"/></command>
      <separator name="setup" visible="true"/>
      <command commandId="org.dawnsmith.ui.welcome" label="Welcome..." mnemonic="W"/>
      <command commandId="org.dawnsmith.ui.plugins" label="Plugins..." mnemonic="P"/>
    </menuContribution>
    <menuContribution locationURI="menu:navigate?after=open.ext">
      <command commandId="org.dawnsmith.ui.openMap" label="Open Map or Mission..." mnemonic="M"/>
      <command commandId="org.eclipse.ui.navigate.openResource" label="Open File..." mnemonic="F"/>
    </menuContribution>
    <menuContribution locationURI="menu:file?after=workspace">
      <command commandId="org.dawnsmith.ui.switchWorkspace" label="Switch Workspace..." mnemonic="W"/>
    </menuContribution>
    <menuContribution locationURI="menu:window?after=additions">
      <command commandId="org.dawnsmith.ui.switchTheme" mnemonic="T"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?before=additions">
      <toolbar id="org.dawnsmith.ui.toolbars.mod" label="Mod">
        <command commandId="org.dawnsmith.ui.openMap" tooltip="Open Map or Mission"/>
        <command commandId="org.dawnsmith.ui.modDetails" tooltip="Mod Details"/>
        <separator name="history" visible="true"/>
        <command id="org.dawnsmith.ui.toolbars.undo" commandId="org.eclipse.ui.edit.undo"/>
        <command id="org.dawnsmith.ui.toolbars.redo" commandId="org.eclipse.ui.edit.redo"/>
        <separator name="build" visible="true"/>
        <command commandId="org.dawnsmith.ui.buildMod" tooltip="Build"/>
        <command commandId="org.dawnsmith.ui.installMod" tooltip="Build and Install"/>
        <separator name="additions" visible="true"/>
        <command commandId="org.dawnsmith.ui.switchTheme"/>
      </toolbar>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.dawnsmith.ui.perspective">
      <hiddenToolBarItem id="org.eclipse.search.OpenSearchDialogPage"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.gotoLastEditPosition"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.gotoNextEditPosition"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.activities">
    <activity id="org.dawnsmith.ui.platform" name="Parts of Eclipse that modding does not need">
      <enabledWhen><systemTest property="dawnsmith.showPlatform" value="true"/></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.dawnsmith.ui.platform"
        pattern="org\.eclipse\.(team\.ui/.*|ltk\.ui\.refactoring/.*property\.page)"/>
    <activityPatternBinding activityId="org.dawnsmith.ui.platform"
        pattern=".*/org\.eclipse\.ui\.preferencePages\.(Globalization|Perspectives|LargeFileAssociations|Decorators|BuildOrder|LinkedResources|ContentTypes|Startup.*|General\.LinkHandlers)"/>
    <activityPatternBinding activityId="org.dawnsmith.ui.platform"
        pattern=".*/org\.eclipse\.ui\.editors\.preferencePages\.(QuickDiff|Spelling|LinkedModePreferencePage|HyperlinkDetectorsPreferencePage)"/>
    <activityPatternBinding activityId="org.dawnsmith.ui.platform"
        pattern=".*/.*(ConsolePreferencePage|GenericTextEditor|SearchPreferencePage)"/>
    <activityPatternBinding activityId="org.dawnsmith.ui.platform"
        pattern=".*/org\.eclipse\.ui\.propertypages\.(project\..*|resource\.filters)"/>
    <activityPatternBinding activityId="org.dawnsmith.ui.platform"
        pattern=".*/org\.eclipse\.(ui\.wizards\.(new\.project|import\.ExternalProject|(import|export)\.ZipFile)|e4\.ui\.importer\.wizard|ui\.editors\.wizards\..*)"/>
    <activityPatternBinding activityId="org.dawnsmith.ui.platform"
        pattern=".*/org\.eclipse\.ui\.(resourcePerspective|views\.(BookmarkView|ContentOutline|TaskList|AllMarkersView|PropertySheet|minimap\..*))"/>
    <activityPatternBinding activityId="org.dawnsmith.ui.platform"
        pattern=".*/(org\.eclipse\.ui\.edit\.text\.(delimiter\..*|goto.*Annotation)|org\.eclipse\.ui\.openLocalFile)"/>
    <activityPatternBinding activityId="org.dawnsmith.ui.platform"
        pattern="org\.eclipse\.compare/(compareWith|replaceWith|replaceFrom|addFromHistory).*|.*/org\.eclipse\.e4\.ui\.importer\.configureProject.*"/>
    <activityPatternBinding activityId="org.dawnsmith.ui.platform"
        pattern=".*/org\.eclipse\.ui\.help\.(displayHelp|quickStartAction|tipsAndTricksAction)"/>
  </extension>

  <!-- Plugins -->
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.ui.plugins" name="Plugins" categoryId="org.dawnsmith.ui.commands"
        description="List, install and remove plugins"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.internal.plugins.PluginsDialog$Handler"/>
  </extension>
</plugin>
