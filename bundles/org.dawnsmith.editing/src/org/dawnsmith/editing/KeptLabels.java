package org.dawnsmith.editing;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.Differences;
import org.dawnsmith.model.internal.GroupLabels;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/** Keeps the labels of {@code dawnsmith.json} in step with a save. */
final class KeptLabels {
  private final GameLabels game;
  private final Manifest manifest;
  private final IProgressMonitor monitor;
  private Supplement supplement;

  private KeptLabels(Draft draft, IProgressMonitor monitor) {
    this.monitor = monitor;
    game = new GameLabels(draft.state().chosenGame(), draft.state().registry());
    manifest = draft.manifest();
    supplement = manifest.supplement();
  }

  /** Labels what a save touches, in a time that does not grow with the project. */
  static void record(Manifest before, Draft draft, IProgressMonitor monitor) {
    var labels = new KeptLabels(draft, monitor);
    var changed = Differences.between(before, draft.manifest());
    labels.follow(changed);
    changed.groups().forEach(group -> labels.nameGroup(group.key()));
    labels.putInto(draft);
  }

  /** Also labels what other editors have saved, and drops the labels that they have left over. */
  static void complete(Draft draft, IProgressMonitor monitor) {
    var labels = new KeptLabels(draft, monitor);
    labels.follow(Differences.between(Manifest.named(""), draft.manifest()));
    var subjects = new HashSet<>(subjectsOf(draft.manifest()));
    subjects.addAll(GroupLabels.of(draft.manifest()).keySet());
    labels.keepOnly(subjects);
    // Studio's groups alone are no reason to make the file.
    if (!labels.supplement.isEmpty()) {
      draft.manifest().storedGroups().keySet().forEach(labels::nameGroup);
    }
    labels.putInto(draft);
  }

  private void putInto(Draft draft) {
    if (supplement != manifest.supplement()) {
      draft.set(manifest.withSupplement(supplement));
    }
  }

  private void follow(Differences changed) {
    var tags = new HashSet<Tag>();
    for (Difference<String, ObjectEdit> edit : changed.edits()) {
      ObjectEdit old = edit.before();
      ObjectEdit now = edit.after();
      if (now != null) {
        add(now.target());
        if (now.model() instanceof Tag model) {
          add(model);
        }
      } else if (old != null) {
        dropIfUnused(old.target().key());
      }
      if (old != null
          && old.model() instanceof Tag model
          && (now == null || !Objects.equals(model, now.model()))) {
        tags.add(model);
      }
    }
    for (Difference<String, String> name : changed.names()) {
      if (RowKey.parse(Manifest.namedBy(name.key())).orElse(null) instanceof RowKey key) {
        if (name.after() == null) {
          dropIfUnused(key);
        } else if (stored(key).isEmpty()) {
          put(key, game.of(key));
        }
      }
    }
    for (Difference<String, ObjectGroup> group : changed.groups()) {
      if (group.after() instanceof ObjectGroup now) {
        now.members().forEach(this::add);
      }
      if (group.before() instanceof ObjectGroup old) {
        old.members().forEach(member -> dropIfUnused(member.key().row()));
      }
    }
    for (Difference<Tag, Change> delta : changed.changes()) {
      if (delta.after() == null) {
        tags.add(delta.key());
      } else {
        add(delta.key());
      }
    }
    dropUnused(tags);
  }

  private void nameGroup(String id) {
    String key = GroupLabels.key(id);
    if (!(manifest.storedGroups().get(id) instanceof ObjectGroup group)) {
      drop(key);
    } else if (!group.name().equals(supplement.items(Section.LABELS).get(key))) {
      supplement = supplement.with(Section.LABELS, key, group.name());
    }
  }

  /** Other game data may have another object in that place, whose label would mislead. */
  private void add(RowRef row) {
    RowKey key = row.key().row();
    if (stored(key).filter(label -> label.isOf(row)).isEmpty()) {
      put(key, game.of(key).filter(label -> label.isOf(row)));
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
    Progress.checkCanceled(monitor);
    label.ifPresent(
        found -> supplement = supplement.with(Section.LABELS, subject.toString(), found.stored()));
  }

  private void dropIfUnused(RowKey row) {
    if (editsOf(manifest, row).isEmpty()
        && manifest.nameOf(row).isEmpty()
        && manifest.storedGroups().values().stream().noneMatch(group -> group.holds(row))) {
      drop(row.toString());
    }
  }

  private void dropUnused(Set<Tag> tags) {
    tags.removeIf(tag -> manifest.changes().containsKey(tag) || stored(tag).isEmpty());
    for (ObjectEdit edit : manifest.edits().values()) {
      if (tags.isEmpty()) {
        break;
      }
      if (edit.model() instanceof Tag model) {
        tags.remove(model);
      }
    }
    tags.forEach(tag -> drop(tag.toString()));
  }

  private void keepOnly(Set<String> subjects) {
    supplement.items(Section.LABELS).keySet().stream()
        .filter(subject -> !subjects.contains(subject))
        .forEach(this::drop);
  }

  private void drop(String subject) {
    if (supplement.items(Section.LABELS).containsKey(subject)) {
      supplement = supplement.without(Section.LABELS, subject);
    }
  }

  /** Those that change or remove an installed row, or make a new object from it. */
  static Map<String, ObjectEdit> editsOf(Manifest manifest, RowKey row) {
    SortedMap<String, ObjectEdit> edits = manifest.edits();
    // Their keys are the row's KEY, alone or before a slash, which is the character before a zero.
    return edits.subMap(row.toString(), row + "0");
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
