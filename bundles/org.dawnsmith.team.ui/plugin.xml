<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <e4view id="org.dawnsmith.team.ui.history" name="History" icon="icons/history.svg"
        category="org.dawnsmith.ui.views" class="org.dawnsmith.team.ui.internal.HistoryView"/>
    <e4view id="org.dawnsmith.team.ui.conflicts" name="Conflicts" icon="icons/conflicts.svg"
        category="org.dawnsmith.ui.views" class="org.dawnsmith.team.ui.internal.ConflictsView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.dawnsmith.ui.perspective">
      <view id="org.dawnsmith.team.ui.history" relative="org.eclipse.ui.views.ProblemView" relationship="stack"/>
      <view id="org.dawnsmith.team.ui.conflicts" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
      <viewShortcut id="org.dawnsmith.team.ui.history"/>
      <viewShortcut id="org.dawnsmith.team.ui.conflicts"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.dawnsmith.ui.overlays">
    <overlay id="org.dawnsmith.team.ui.ghosts" name="Poses from History and Conflicts" class="org.dawnsmith.ui.Injected:org.dawnsmith.team.ui.internal.GhostOverlay"/>
  </extension>
  <extension id="layout" point="org.eclipse.e4.workbench.model">
    <processor class="org.dawnsmith.team.ui.internal.LeftoverComparisons" beforefragment="false"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.dawnsmith.ui.Injected:org.dawnsmith.team.ui.internal.TeamWatcher"/>
  </extension>
  <extension point="org.eclipse.ui.importWizards">
    <wizard id="org.dawnsmith.team.ui.clone" name="Mod Project from Git" icon="icons/history.svg"
        category="org.dawnsmith.ui.wizards" class="org.dawnsmith.ui.Injected:org.dawnsmith.team.ui.internal.CloneWizard"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.team.ui.clone" name="Clone Project" categoryId="org.dawnsmith.ui.commands"
        description="Copy a team's Git repository, and open the mod project in it"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.team.ui.internal.CloneWizard$Handler"/>
    <command id="org.dawnsmith.team.ui.rebase" name="Carry Over to Changed Game Data" categoryId="org.dawnsmith.ui.commands"
        description="Carry the project's changes over from an older copy of the game"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.team.ui.internal.RebaseDialog$Handler"/>
    <command id="org.dawnsmith.team.ui.clashes" name="Find Clashes with Other Mods" categoryId="org.dawnsmith.ui.commands"
        description="List what other mods also change, and who wins"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.team.ui.internal.ClashesDialog$Handler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?endof=projects">
      <command commandId="org.dawnsmith.team.ui.clone" label="Clone Project..." mnemonic="P"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.dawnsmith.ui.menus.mod?after=team">
      <command commandId="org.eclipse.ui.views.showView" label="History and Branches" icon="icons/history.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.dawnsmith.team.ui.history"/>
      </command>
      <command commandId="org.dawnsmith.team.ui.rebase" label="Carry Over to Changed Game Data..." icon="icons/rebase.svg"/>
      <command commandId="org.dawnsmith.team.ui.clashes" label="Find Clashes with Other Mods..." icon="icons/clashes.svg"/>
    </menuContribution>
  </extension>
</plugin>
