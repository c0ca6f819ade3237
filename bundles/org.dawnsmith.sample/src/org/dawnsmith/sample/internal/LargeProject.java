package org.dawnsmith.sample.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.sample.internal.art.ShapeBuilder;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.GamePlan;
import org.dawnsmith.sample.internal.plan.MissionPlan;
import org.dawnsmith.sample.internal.plan.Placed;
import org.dawnsmith.sample.internal.province.Province;
import org.dawnsmith.sample.internal.tags.Keys;
import org.dawnsmith.sample.internal.tags.WrittenGame;
import org.eclipse.core.runtime.IProgressMonitor;

/** Makes the large sample's project: a team's edits all over the map, saved as one operation. */
final class LargeProject {
  private static final String NAME = "Farrowmark Rebuilt";
  private static final int EDITS = 5_000;

  /** Neighbours are edited together, and some such runs become a group. */
  private static final int RUN = 10;

  private static final int RUNS_PER_GROUP = 10;
  private static final int EDITS_PER_NAME = 10;

  private final Keys keys;
  private final Project project;
  private final Set<RowKey> untouched;
  private final Random random = new Random(EDITS);
  private final Map<RowKey, Values> values = new LinkedHashMap<>();
  private final Map<RowKey, String> names = new LinkedHashMap<>();
  private final List<Operation> groups = new ArrayList<>();
  private int runs;

  private LargeProject(Keys keys, Landmarks landmarks, Project project) {
    this.keys = keys;
    this.project = project;
    Members lamp = Members.of(keys.of(Province.FIRST_LAMP), keys.of(Province.FIRST_LIGHT));
    groups.add(SampleProject.group(landmarks.group(), lamp));
    untouched = new HashSet<>(lamp.objects());
    untouched.addAll(landmarks.keys());
  }

  static void write(
      Path folder,
      Path game,
      GamePlan world,
      WrittenGame written,
      double fraction,
      IProgressMonitor monitor) {
    var mod =
        new ModDetails(
            "dawnsmith.farrowmark_rebuilt",
            "1.0.0",
            NAME,
            "Rearranges much of Farrowmark, to show a large project.",
            List.of("Dawnsmith"),
            null,
            null,
            null,
            false,
            List.of());
    Project project = Project.create(folder, NAME, mod, ChosenGame.at(GameFiles.in(game)));
    project.perform(
        new LargeProject(written.keys(), Landmarks.ofProvince(world, written), project)
            .edits(world, (int) Math.round(EDITS * fraction)),
        monitor);
  }

  private Operation edits(GamePlan world, int total) {
    List<District> districts = world.home().districts();
    List<MissionPlan.State> states =
        districts.stream()
            .flatMap(
                district ->
                    world.mission().states().getOrDefault(district.name(), List.of()).stream())
            .toList();
    edit(
        Math.ceilDiv(total, 200),
        states.stream()
            .flatMap(state -> state.triggers().stream())
            .map(MissionPlan.Trigger::volumeName));
    edit(
        Math.ceilDiv(total, 200),
        districts.stream()
            .flatMap(district -> district.spawns().stream())
            .map(District.Spawn::set)
            .distinct());
    edit(total / 50, states.stream().flatMap(state -> state.objects().stream()).map(Placed::name));
    edit(
        total * 8 / 100,
        districts.stream()
            .flatMap(district -> district.lights().stream())
            .map(District.Light::name));
    edit(
        total / 4,
        districts.stream().flatMap(district -> district.props().stream()).map(Placed::name));
    edit(
        total * 35 / 100,
        districts.stream()
            .flatMap(district -> district.statics().stream())
            .flatMap(set -> set.rows().stream())
            .map(Placed::name));
    edit(
        total - values.size(),
        districts.stream()
            .flatMap(district -> district.woods().stream())
            .flatMap(wood -> wood.plants().stream())
            .map(Placed::name));
    return Operation.all(
        "Write Sample",
        Stream.concat(
                Stream.of(ObjectEdits.set("Edit Objects", values), ObjectEdits.name(names)),
                groups.stream())
            .toList());
  }

  /** Edits so many of the candidates, in runs that are spread evenly over them. */
  private void edit(int count, Stream<String> candidates) {
    List<RowKey> rows = candidates.map(keys::of).filter(key -> !untouched.contains(key)).toList();
    for (int done = 0; done < count; done += RUN) {
      int first = (int) ((long) done * rows.size() / count);
      List<RowKey> run = rows.subList(first, first + Math.min(RUN, count - done));
      run.forEach(this::edit);
      if (++runs % RUNS_PER_GROUP == 0
          && !run.getFirst().layout().equals(LayoutIds.TRIGGER_VOLUME)) {
        groups.add(SampleProject.group("Scene " + groups.size(), new Members(run, List.of())));
      }
    }
  }

  private void edit(RowKey key) {
    ObjectInfo object = ObjectInfo.of(project.state(), key);
    values.put(key, changed(object));
    if (values.size() % EDITS_PER_NAME == 0) {
      names.put(key, "Landmark " + (names.size() + 1));
    }
  }

  /** Everything moves by up to two metres, and a third of it turns too. A volume grows instead. */
  private Values changed(ObjectInfo object) {
    if (object.current().bounds() instanceof Box bounds) {
      return Values.NONE.withBounds(bounds.grownBy(1));
    }
    Pose pose = object.pose();
    Values moved = Values.NONE.withPosition(pose.position().plus(Vec3.of(step(), step(), 0)));
    return random.nextInt(3) == 0
        ? moved.withRotation(
            Quat.aboutAxis(ShapeBuilder.UP, 15 * random.nextInt(1, 24)).times(pose.rotation()))
        : moved;
  }

  private double step() {
    return (random.nextBoolean() ? 0.25 : -0.25) * random.nextInt(1, 9);
  }
}
