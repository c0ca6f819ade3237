<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="commands" name="Commands" schema="schema/commands.exsd"/>

  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.dawnsmith.cli.internal.start.Application"/></application>
  </extension>

  <extension point="org.dawnsmith.cli.commands">
    <command id="add" class="org.dawnsmith.cli.internal.commands.AddCommand"/>
    <command id="apply" class="org.dawnsmith.cli.internal.commands.ApplyCommand"/>
    <command id="bind" class="org.dawnsmith.cli.internal.commands.BindCommand"/>
    <command id="build" class="org.dawnsmith.cli.internal.commands.BuildCommand"/>
    <command id="check" class="org.dawnsmith.cli.internal.commands.CheckCommand"/>
    <command id="clashes" class="org.dawnsmith.cli.internal.commands.team.ClashesCommand"/>
    <command id="convert" class="org.dawnsmith.cli.internal.commands.ConvertCommand"/>
    <command id="copy" class="org.dawnsmith.cli.internal.commands.CopyCommand"/>
    <command id="demo" class="org.dawnsmith.cli.internal.commands.DemoCommand"/>
    <command id="describe" class="org.dawnsmith.cli.internal.commands.team.DescribeCommand"/>
    <command id="diff" class="org.dawnsmith.cli.internal.commands.team.DiffCommand"/>
    <command id="doctor" class="org.dawnsmith.cli.internal.commands.DoctorCommand"/>
    <command id="export" class="org.dawnsmith.cli.internal.commands.ExportCommand"/>
    <command id="extract" class="org.dawnsmith.cli.internal.commands.ExtractCommand"/>
    <command id="game" class="org.dawnsmith.cli.internal.commands.GameCommand"/>
    <command id="git-setup" class="org.dawnsmith.cli.internal.commands.team.GitSetupCommand"/>
    <command id="group" class="org.dawnsmith.cli.internal.commands.GroupCommand"/>
    <command id="ide" class="org.dawnsmith.cli.internal.commands.IdeCommand"/>
    <command id="install" class="org.dawnsmith.cli.internal.commands.InstallCommand"/>
    <command id="live" class="org.dawnsmith.cli.internal.commands.LiveCommand"/>
    <command id="maps" class="org.dawnsmith.cli.internal.commands.MapsCommand"/>
    <command id="merge" class="org.dawnsmith.cli.internal.commands.team.MergeCommand"/>
    <command id="mod" class="org.dawnsmith.cli.internal.commands.ModCommand"/>
    <command id="name" class="org.dawnsmith.cli.internal.commands.NameCommand"/>
    <command id="new" class="org.dawnsmith.cli.internal.commands.NewCommand"/>
    <command id="objects" class="org.dawnsmith.cli.internal.commands.ObjectsCommand"/>
    <command id="package" class="org.dawnsmith.cli.internal.commands.PackageCommand"/>
    <command id="parts" class="org.dawnsmith.cli.internal.commands.PartsCommand"/>
    <command id="place" class="org.dawnsmith.cli.internal.commands.PlaceCommand"/>
    <command id="play" class="org.dawnsmith.cli.internal.commands.PlayCommand"/>
    <command id="rebase" class="org.dawnsmith.cli.internal.commands.team.RebaseCommand"/>
    <command id="remove" class="org.dawnsmith.cli.internal.commands.RemoveCommand"/>
    <command id="plugin" class="org.dawnsmith.cli.internal.commands.PluginCommand"/>
    <command id="plugins" class="org.dawnsmith.cli.internal.commands.PluginsCommand"/>
    <command id="replace" class="org.dawnsmith.cli.internal.commands.ReplaceCommand"/>
    <command id="resolve" class="org.dawnsmith.cli.internal.commands.team.ResolveCommand"/>
    <command id="revert" class="org.dawnsmith.cli.internal.commands.RevertCommand"/>
    <command id="sample" class="org.dawnsmith.cli.internal.commands.SampleCommand"/>
    <command id="set" class="org.dawnsmith.cli.internal.commands.SetCommand"/>
    <command id="snapshot" class="org.dawnsmith.cli.internal.commands.SnapshotCommand"/>
    <command id="status" class="org.dawnsmith.cli.internal.commands.StatusCommand"/>
    <command id="uninstall" class="org.dawnsmith.cli.internal.commands.UninstallCommand"/>
    <command id="update" class="org.dawnsmith.cli.internal.commands.UpdateCommand"/>
  </extension>
</plugin>
