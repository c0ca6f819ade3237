<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="commands" name="Commands" schema="schema/commands.exsd"/>

  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.dawnsmith.cli.internal.start.Application"/></application>
  </extension>

  <extension point="org.dawnsmith.cli.commands">
    <command id="completion" group="Starting" class="org.dawnsmith.cli.internal.commands.CompletionCommand">
      <example line="source &lt;(dawnsmith completion bash)"/>
    </command>
    <command id="demo" group="Starting" class="org.dawnsmith.cli.internal.commands.DemoCommand"/>
    <command id="doctor" group="Starting" class="org.dawnsmith.cli.internal.commands.DoctorCommand"/>
    <command id="game" group="Starting" class="org.dawnsmith.cli.internal.commands.GameCommand">
      <example line="dawnsmith game --find"/>
    </command>
    <command id="ide" group="Starting" class="org.dawnsmith.cli.internal.commands.IdeCommand"/>
    <command id="new" group="Starting" class="org.dawnsmith.cli.internal.commands.NewCommand">
      <example line='dawnsmith new barricade --name "Market barricade" --mod-id me.barricade'/>
    </command>
    <command id="sample" group="Starting" class="org.dawnsmith.cli.internal.commands.SampleCommand">
      <example line="dawnsmith sample try-out"/>
    </command>

    <command id="extract" group="Looking" class="org.dawnsmith.cli.internal.commands.ExtractCommand">
      <example line="dawnsmith extract 80C70B90 table.bin"/>
      <example line="dawnsmith extract 80C70B90 - | xxd"/>
    </command>
    <command id="maps" group="Looking" class="org.dawnsmith.cli.internal.commands.MapsCommand"/>
    <command id="tags" group="Looking" class="org.dawnsmith.cli.internal.commands.TagsCommand">
      <example line="dawnsmith tags --class mesh --name crate"/>
      <example line="dawnsmith tags --class texture --used-by 80A40034"/>
    </command>
    <command id="objects" group="Looking" class="org.dawnsmith.cli.internal.commands.ObjectsCommand">
      <example line="dawnsmith objects --near 10 20 0 --within 5"/>
      <example line="dawnsmith objects --kind static,entity --name crate --json"/>
    </command>
    <command id="parts" group="Looking" class="org.dawnsmith.cli.internal.commands.PartsCommand">
      <example line="dawnsmith parts --near 10 20 0 --within 2"/>
    </command>
    <command id="play" group="Looking" class="org.dawnsmith.cli.internal.commands.PlayCommand">
      <example line="dawnsmith play --headless --seconds 10"/>
      <example line="dawnsmith play --headless --auto"/>
    </command>
    <command id="snapshot" group="Looking" class="org.dawnsmith.cli.internal.commands.SnapshotCommand">
      <example line="dawnsmith snapshot --map 80C70000 map.png --collision"/>
    </command>

    <command id="add" group="Editing" class="org.dawnsmith.cli.internal.commands.AddCommand"/>
    <command id="apply" group="Editing" class="org.dawnsmith.cli.internal.commands.ApplyCommand">
      <example line="dawnsmith apply market.csv --dry-run"/>
      <example line="printf 'copy_of,x\nFront crate,12\nFront crate,14\n' | dawnsmith apply -"/>
    </command>
    <command id="assets" group="Editing" class="org.dawnsmith.cli.internal.commands.AssetsCommand">
      <example line="dawnsmith assets rename crate supply_crate"/>
      <example line="dawnsmith assets delete crate --with-placements"/>
    </command>
    <command id="bind" group="Editing" class="org.dawnsmith.cli.internal.commands.BindCommand"/>
    <command id="convert" group="Editing" class="org.dawnsmith.cli.internal.commands.ConvertCommand"/>
    <command id="copy" group="Editing" class="org.dawnsmith.cli.internal.commands.CopyCommand">
      <example line='dawnsmith copy "Front crate" --position 12 20 0'/>
      <example line="dawnsmith copy arrival --position 0 5 0 --set arena"/>
    </command>
    <command id="export" group="Editing" class="org.dawnsmith.cli.internal.commands.ExportCommand">
      <example line="dawnsmith export market.csv --group Market"/>
      <example line="dawnsmith export exports/market.glb --group Market"/>
    </command>
    <command id="group" group="Editing" class="org.dawnsmith.cli.internal.commands.GroupCommand">
      <example line='dawnsmith group create Barricade "Front crate" "Back crate"'/>
      <example line="dawnsmith group move Barricade --by 0 5 0 --rotate 0 0 45"/>
    </command>
    <command id="tag" group="Editing" class="org.dawnsmith.cli.internal.commands.tags.TagCommand">
      <example line="dawnsmith tag get '@0x80C70B90.rows[*].position'"/>
      <example line="dawnsmith tag set '@0x80C70B90.rows[0].scale' 1.5"/>
    </command>
    <command id="material" group="Editing" class="org.dawnsmith.cli.internal.commands.MaterialCommand">
      <example line="dawnsmith material clone 80C71230 rusty"/>
      <example line="dawnsmith material texture rusty 0 rust"/>
    </command>
    <command id="import" group="Editing" class="org.dawnsmith.cli.internal.commands.ImportCommand">
      <example line="dawnsmith import statue.glb --collision hull"/>
      <example line="dawnsmith import tower.glb --lod tower_far.glb --lod-distance 80"/>
    </command>
    <command id="mod" group="Editing" class="org.dawnsmith.cli.internal.commands.ModCommand">
      <example line="dawnsmith mod --version 1.1.0"/>
    </command>
    <command id="name" group="Editing" class="org.dawnsmith.cli.internal.commands.NameCommand">
      <example line='dawnsmith name 80C70B90/Placement/30 "Front crate"'/>
    </command>
    <command id="place" group="Editing" class="org.dawnsmith.cli.internal.commands.PlaceCommand">
      <example line="dawnsmith place 80C71234 --position 10 20 0"/>
    </command>
    <command id="redo" group="Editing" class="org.dawnsmith.cli.internal.commands.HistoryCommand$Redo"/>
    <command id="remove" group="Editing" class="org.dawnsmith.cli.internal.commands.RemoveCommand">
      <example line='dawnsmith remove "Fish stall"'/>
      <example line="dawnsmith objects --kind static --near 10 20 0 --within 2 | dawnsmith remove -"/>
    </command>
    <command id="replace" group="Editing" class="org.dawnsmith.cli.internal.commands.ReplaceCommand">
      <example line="dawnsmith replace 80C71234 sign.png"/>
    </command>
    <command id="revert" group="Editing" class="org.dawnsmith.cli.internal.commands.RevertCommand">
      <example line='dawnsmith revert "Front crate"'/>
    </command>
    <command id="set" group="Editing" class="org.dawnsmith.cli.internal.commands.SetCommand">
      <example line="dawnsmith set 80C70B90/Placement/30 --position 10 20 0 --euler 0 0 90"/>
      <example line='dawnsmith set "Front crate" "Back crate" --by 0 0 1'/>
      <example line="dawnsmith objects --name barrel | dawnsmith set - --by 2 0 0"/>
    </command>
    <command id="status" group="Editing" class="org.dawnsmith.cli.internal.commands.StatusCommand"/>
    <command id="texture" group="Editing" class="org.dawnsmith.cli.internal.commands.TextureCommand">
      <example line="dawnsmith texture export 80C71234 sign.png"/>
      <example line="dawnsmith texture import 80C71234 sign.png"/>
      <example line="dawnsmith texture new rust.jpg"/>
    </command>
    <command id="undo" group="Editing" class="org.dawnsmith.cli.internal.commands.HistoryCommand$Undo"/>

    <command id="build" group="Shipping" class="org.dawnsmith.cli.internal.commands.BuildCommand">
      <example line="dawnsmith build --out ../built"/>
    </command>
    <command id="check" group="Shipping" class="org.dawnsmith.cli.internal.commands.CheckCommand">
      <example line="dawnsmith check --strict --json"/>
    </command>
    <command id="test" group="Shipping" class="org.dawnsmith.cli.internal.commands.TestCommand">
      <example line="dawnsmith test tests --junit build/tests.xml"/>
    </command>
    <command id="install" group="Shipping" class="org.dawnsmith.cli.internal.commands.InstallCommand"/>
    <command id="package" group="Shipping" class="org.dawnsmith.cli.internal.commands.PackageCommand"/>
    <command id="uninstall" group="Shipping" class="org.dawnsmith.cli.internal.commands.UninstallCommand"/>

    <command id="clashes" group="Working as a team" class="org.dawnsmith.cli.internal.commands.team.ClashesCommand"/>
    <command id="describe" group="Working as a team" class="org.dawnsmith.cli.internal.commands.team.DescribeCommand"/>
    <command id="diff" group="Working as a team" class="org.dawnsmith.cli.internal.commands.team.DiffCommand">
      <example line="dawnsmith diff main --markdown"/>
    </command>
    <command id="git-setup" group="Working as a team" class="org.dawnsmith.cli.internal.commands.team.GitSetupCommand"/>
    <command id="merge" group="Working as a team" class="org.dawnsmith.cli.internal.commands.team.MergeCommand"/>
    <command id="rebase" group="Working as a team" class="org.dawnsmith.cli.internal.commands.team.RebaseCommand">
      <example line="dawnsmith rebase --from ../old-game --dry-run"/>
    </command>
    <command id="resolve" group="Working as a team" class="org.dawnsmith.cli.internal.commands.team.ResolveCommand">
      <example line="dawnsmith resolve --rest theirs"/>
    </command>

    <command id="live" group="A running game" class="org.dawnsmith.cli.internal.commands.LiveCommand">
      <example line="dawnsmith live watch --seconds 10"/>
    </command>
    <command id="update" group="A running game" class="org.dawnsmith.cli.internal.commands.UpdateCommand"/>

    <command id="plugin" group="Plugins" class="org.dawnsmith.cli.internal.commands.PluginCommand">
      <example line="dawnsmith plugin install waypoints.jar"/>
    </command>
    <command id="plugins" group="Plugins" class="org.dawnsmith.cli.internal.commands.PluginsCommand"/>
  </extension>
</plugin>
