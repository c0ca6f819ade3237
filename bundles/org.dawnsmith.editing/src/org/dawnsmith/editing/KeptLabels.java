package org.dawnsmith.editing;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Difference;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.Differences;
import org.dawnsmith.packages.Tag;

/**
 * Keeps the labels of {@code dawnsmith.json} in step with a save. Only what the save touches gains
 * one, so the file never changes without the manifest.
 */
final class KeptLabels {
  private final GameLabels game;
  private Supplement supplement;

  private KeptLabels(ProjectState state) {
    game = new GameLabels(state.chosenGame(), state.registry());
    supplement = state.manifest().supplement();
  }

  static void record(Manifest before, Draft draft) {
    Manifest after = draft.manifest();
    var labels = new KeptLabels(draft.state());
    if (labels.follow(Differences.between(before, after))) {
      labels.keepOnly(subjectsOf(after));
    }
    if (labels.supplement != after.supplement()) {
      draft.set(after.withSupplement(labels.supplement));
    }
  }

  /** Labels what is new or changed, and answers whether a label may have lost its use. */
  private boolean follow(Differences changed) {
    boolean mayHaveLost = false;
    for (Difference<String, ObjectEdit> edit : changed.edits()) {
      if (edit.after() instanceof ObjectEdit now) {
        add(now.target());
        if (now.model() instanceof Tag model) {
          add(model);
        }
      }
      mayHaveLost |=
          edit.after() == null || edit.before() instanceof ObjectEdit old && old.model() != null;
    }
    for (Difference<String, String> name : changed.names()) {
      if (name.after() == null) {
        mayHaveLost = true;
      } else if (stored(Manifest.namedBy(name.key())).isEmpty()) {
        RowKey.parse(Manifest.namedBy(name.key())).ifPresent(key -> put(key, game.of(key)));
      }
    }
    for (Difference<String, ObjectGroup> group : changed.groups()) {
      if (group.after() instanceof ObjectGroup now) {
        now.members().forEach(this::add);
      }
      mayHaveLost = true;
    }
    for (Difference<Tag, Change> delta : changed.changes()) {
      if (delta.after() == null) {
        mayHaveLost = true;
      } else {
        add(delta.key());
      }
    }
    return mayHaveLost;
  }

  private void add(RowRef row) {
    RowKey key = row.key().row();
    if (stored(key).filter(label -> label.isOf(row)).isEmpty()) {
      put(key, game.of(key));
    }
  }

  private void add(Tag tag) {
    if (stored(tag).isEmpty()) {
      put(tag, game.of(tag));
    }
  }

  private Optional<GameLabel> stored(Object subject) {
    return Optional.ofNullable(supplement.items(Section.LABELS).get(subject.toString()))
        .map(GameLabel::parse);
  }

  private void put(Object subject, Optional<GameLabel> label) {
    label.ifPresent(
        found -> supplement = supplement.with(Section.LABELS, subject.toString(), found.stored()));
  }

  private void keepOnly(Set<String> subjects) {
    for (String subject : supplement.items(Section.LABELS).keySet()) {
      if (!subjects.contains(subject)) {
        supplement = supplement.without(Section.LABELS, subject);
      }
    }
  }

  /** The KEY or TAG of all that a manifest may have a label for. */
  static Set<String> subjectsOf(Manifest manifest) {
    var subjects = new HashSet<String>();
    for (ObjectEdit edit : manifest.edits().values()) {
      subjects.add(edit.target().key().toString());
      if (edit.model() instanceof Tag model) {
        subjects.add(model.toString());
      }
    }
    manifest.names().keySet().forEach(key -> subjects.add(Manifest.namedBy(key)));
    for (ObjectGroup group : manifest.storedGroups().values()) {
      group.members().forEach(member -> subjects.add(member.key().toString()));
    }
    manifest.changes().keySet().forEach(tag -> subjects.add(tag.toString()));
    return subjects;
  }
}
