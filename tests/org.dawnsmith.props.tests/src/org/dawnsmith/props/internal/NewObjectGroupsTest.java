package org.dawnsmith.props.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Supplement;
import org.junit.jupiter.api.Test;

/** New objects in groups, which dawnsmith.json holds for them. */
class NewObjectGroupsTest extends OnTheSample {
  private List<RowKey> membersOf(String group) {
    Manifest reread =
        Project.open(project.folder(), ChosenGame.of(state().game())).state().manifest();
    assertEquals(project.manifest(), reread);
    return Members.of(Groups.find(reread, group)).objects();
  }

  private List<RowKey> duplicate(String group, Vec3 shift) {
    var made = new ArrayList<RowKey>();
    project.perform(Groups.duplicate(group, Motion.by(shift), made::add));
    return made;
  }

  @Test
  void aGroupIsDuplicatedWholeAndItsCopyMovesAsOne() {
    List<RowKey> sources = List.of(marks.bollard(), marks.light(), marks.crate(), marks.spawn());
    project.perform(Groups.create("Lamp", new Members(sources, List.of())));
    List<RowKey> copies = duplicate("Lamp", Vec3.of(4, 0, 0));
    project.perform(Groups.move("Lamp_01", Motion.by(Vec3.of(0, 2, 0))));

    assertEquals(sources, membersOf("Lamp"));
    assertEquals(Set.copyOf(copies), Set.copyOf(membersOf("Lamp_01")));
    for (int i = 0; i < sources.size(); i++) {
      List<Pose> shown = project.shownAt(copies.get(i));
      List<Pose> original = project.shownAt(sources.get(i));
      assertEquals(original.size(), shown.size());
      Vec3 shift = shown.getFirst().position().minus(original.getFirst().position());
      assertEquals(0, shift.minus(Vec3.of(4, 2, 0)).length(), 1e-4);
    }
    assertEquals(List.of(), project.check().stream().filter(Problem::isError).toList());
    assertFalse(Folders.text(project.folder().resolve(FileGuard.MANIFEST)).contains("Lamp_01"));

    duplicate("Lamp_01", Vec3.of(4, 0, 0));
    assertEquals(4, membersOf("Lamp_02").size());
    project.project().undo(Progress.none());
    assertEquals(2, project.manifest().groups().size());
  }

  @Test
  void aNewObjectIsInOneGroupAndLeavesNothingBehind() {
    RowKey copy = copy(marks.crate(), at(1, 2, 3));
    project.perform(Groups.create("Mixed", Members.of(copy, marks.crate())));
    assertNothingSaved(
        () -> project.perform(Groups.create("Other", Members.of(copy))), "only one group");
    project.perform(Groups.rename("Mixed", "Pile"));
    project.perform(Groups.leave(Members.of(marks.crate())));
    assertEquals(List.of(copy), membersOf("Pile"));

    project.perform(Groups.create("Other", Members.of(marks.light())));
    project.perform(Groups.join("Other", Members.of(copy)));
    assertEquals(List.of(marks.light(), copy), membersOf("Other"));
    assertEquals(1, project.manifest().groups().size());

    remove(copy);
    assertEquals(List.of(marks.light()), membersOf("Other"));
    assertEquals(
        Supplement.EMPTY,
        project.manifest().supplement().withOnly(Supplement.Section.LABELS, Map.of()));
  }

  @Test
  void aGroupThatWasCutIsAGroupAgainWhenPasted() {
    List<RowKey> sources = List.of(marks.crate(), copy(marks.light(), at(1, 2, 3)));
    project.perform(Groups.create("Lamp", new Members(sources, List.of())));
    Manifest whenCopied = project.manifest();
    List<Addition> clipboard = sources.stream().map(key -> Addition.copyOf(state(), key)).toList();
    project.perform(Additions.remove(sources));

    List<RowKey> pasted = add(clipboard);
    project.perform(Groups.ofCopies(whenCopied, sources, pasted));

    assertEquals(Set.copyOf(pasted), Set.copyOf(membersOf("Lamp_01")));
  }

  @Test
  void aGroupWithWhatCannotBeCopiedSaysWhy() {
    project.perform(Groups.create("Park", Members.of(marks.crate(), marks.tree())));
    assertNothingSaved(() -> duplicate("Park", Vec3.of(1, 0, 0)), marks.tree(), "cannot be copied");
  }

  @Test
  void namesCountOnFromTheHighestOfTheirStem() {
    project.perform(ObjectEdits.name(marks.crate(), "box_9"));
    Addition box = Addition.copyOf(state(), marks.crate());
    List<RowKey> made =
        add(List.of(box, box.named("box_10"), box, Addition.copyOf(state(), marks.light())));
    assertEquals(
        List.of("box_11", "box_10", "box_12", "light_01"),
        made.stream().map(key -> project.manifest().nameOf(key).orElseThrow()).toList());
  }
}
