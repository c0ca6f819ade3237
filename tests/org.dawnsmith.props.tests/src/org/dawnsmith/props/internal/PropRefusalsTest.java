package org.dawnsmith.props.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.fixtures.Refusals;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;

/** What cannot be made safely is refused when it is saved, with its reason. */
class PropRefusalsTest extends OnTheSample {
  @Test
  void everyPlainPropOfTheSampleCanBeCopiedAndRemoved() {
    List<RowKey> props =
        new RawMap(project.installed())
            .things.keySet().stream().filter(key -> key.layout().equals("Placement")).toList();
    List<RowKey> copies = add(props.stream().map(key -> Addition.copyOf(state(), key)).toList());
    project.perform(Additions.remove(props));

    Set<String> names =
        copies.stream()
            .map(key -> project.manifest().nameOf(key).orElseThrow())
            .collect(Collectors.toSet());
    assertEquals(props.size(), names.size());
    for (String stem : List.of("crate", "barrel", "fruit_stall", "fish_stall")) {
      assertTrue(names.stream().anyMatch(name -> name.matches(stem + "_\\d\\d")), stem + names);
    }
    assertFalse(names.contains("crate_01"), "the game has one of that name");
    assertEquals(props.size(), new RawMap(project.build().tags()).identities.size());
  }

  @Test
  void aRowThatHoldsSomethingIsNeitherCopiedNorRemoved() {
    List<RowKey> holders = new ArrayList<>(project.objects("Placement"));
    holders.removeIf(key -> project.installed().read(key.source()).i64(key.offset() + 0x78) == 0);
    assertTrue(holders.size() > 10);
    for (RowKey holder : holders) {
      assertNothingSaved(() -> copy(holder, at(0, 0, 0)), "cannot be copied: it ");
      assertNothingSaved(() -> remove(holder), holder, "cannot be removed: it ");
    }
  }

  @Test
  void norIsOneWithAnAttachment() {
    RowKey crate = marks.crate();
    change(crate.source(), bytes -> bytes.putPointer(crate.offset() + 0x80, 0x18));
    assertNothingSaved(() -> copy(crate, Values.NONE), "attachment");
    assertNothingSaved(() -> remove(crate), "attachment");
  }

  @Test
  void norOneThatNoContainerHolds() {
    RowKey crate = marks.crate();
    Tag container = new RawMap(project.installed()).things.get(crate).getFirst().container();
    change(container, bytes -> bytes.put64(0x28, 0).put64(0x30, 0));
    assertNothingSaved(() -> copy(crate, Values.NONE), "no container");
    assertNothingSaved(() -> remove(crate), "no container");
  }

  @Test
  void aRowWhoseIdentityIsSharedStays() {
    RowKey crate = marks.crate();
    long identity = project.installed().read(crate.source()).i64(crate.offset() + 0x70);
    var twin = new RowKey(crate.source(), "Placement", crate.offset() + 0x90);
    for (RowKey other : List.of(marks.supplies(), twin)) {
      change(other.source(), bytes -> bytes.put64(other.offset() + 0x70, identity));
      assertNothingSaved(() -> remove(crate), other.source(), "same identity");
    }
  }

  @Test
  void anEntityIsPlacedOnlyWhereTheGameLoadsIt() {
    Tag statics = marks.assets().container();
    Tag crate = project.installed().read(marks.crate().source()).tagAt(marks.crate().offset());
    RowKey placed = add(Addition.placing(state(), crate, statics).with(at(1, 2, 3)));
    assertEquals(Set.of(Pose.at(Vec3.of(1, 2, 3))), Set.copyOf(project.shownAt(placed)));

    Tag jar = marks.assets().otherEntity();
    assertNothingSaved(() -> add(Addition.placing(state(), jar, statics)), jar, "does not load");
    Tag mesh = marks.assets().otherMesh();
    assertNothingSaved(
        () -> add(Addition.placing(state(), mesh, marks.crate().source())), "not an entity");
  }

  @Test
  void aLightMustBePlainAndHaveItsBox() {
    RowKey light = marks.light();
    TagData lights = project.installed().read(light.source());
    int row = lights.array(0x30, 0xA0).offset(lights.array(0x40, 0x20).indexAt(light.offset()));
    Runnable copying = () -> copy(light, Values.NONE);

    change(light.source(), bytes -> bytes.put(row + 0x84, marks.assets().material()));
    assertNothingSaved(copying, "volumetric");
    project.project().undo(Progress.none());
    change(light.source(), bytes -> bytes.put32(0x54, lights.i32(0x30)));
    assertNothingSaved(copying, "volumetric");
    project.project().undo(Progress.none());
    change(lights.tagAt(0x58), bytes -> bytes.put64(8, 1).put64(0x20, 1));
    assertNothingSaved(copying, "a box for each light");
  }

  @Test
  void aSpawnSetMustEndWithItsPointsAndOnlyThoseHaveSets() {
    assertNothingSaved(
        () -> Addition.copyOf(state(), marks.crate()).inSet("a"),
        "only a spawn point can belong to a set");
    assertNothingSaved(
        () -> Addition.copyOf(state(), marks.spawn()).inSet(" "), "cannot name a set");
    change(marks.spawn().source(), bytes -> bytes.put64(0, bytes.append(16, 1) + 16));
    assertNothingSaved(() -> copy(marks.spawn(), Values.NONE), "does not end with its points");
  }

  @Test
  void aBubbleTakesAsManyListsAsTheStrictLoadAndNoMore() {
    Addition crate = Addition.copyOf(state(), marks.crate());
    Refusal refusal = Refusals.assertRefused(() -> add(Collections.nCopies(1100, crate)), "1024");
    int excess =
        Integer.parseInt(refusal.getMessage().replaceAll("(?s).*add (\\d+) fewer.*", "$1"));
    add(Collections.nCopies(1100 - excess, crate));

    assertTrue(project.build().notes().stream().anyMatch(note -> note.contains("more than 23")));
    for (RowKey source : List.of(marks.crate(), marks.light(), marks.bollard())) {
      assertNothingSaved(() -> copy(source, at(1, 2, 3)), "1025 placement tables");
    }
  }
}
