package org.dawnsmith.team.internal.diff;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.Phrases;
import org.eclipse.jdt.annotation.Nullable;

/** Compares two manifests by meaning. */
public final class ManifestDiff {
  private final ManifestItems before;
  private final ManifestItems after;
  private final Phrases phrases;
  private final InstalledValues installed;

  /**
   * @param before empty if the project did not exist; as is {@code after}
   */
  public ManifestDiff(
      Optional<Manifest> before, Optional<Manifest> after, InstalledValues installed) {
    this.before = before.map(ManifestItems::new).orElseGet(ManifestItems::new);
    this.after = after.map(ManifestItems::new).orElseGet(ManifestItems::new);
    this.installed = installed;
    Manifest now = after.orElse(Manifest.named(""));
    Manifest old = before.orElse(Manifest.named(""));
    phrases =
        new Phrases(
            now, old, ObjectTitles.of(now, old).asking(installed.game(), installed.registry()));
  }

  /** One difference for each subject: an object that was moved and named, or a group that moved. */
  public List<ItemChange> differences() {
    var bySubject = new LinkedHashMap<String, ItemChange>();
    var moves = new HashMap<String, ValueChange>();
    for (Item item : ManifestItems.differing(before, after)) {
      Object old = before.get(item);
      Object now = after.get(item);
      Object either = now != null ? now : Objects.requireNonNull(old);
      // A group's own line tells of its parts, and so of their imports.
      if (either instanceof Item.Supplied note && note.section() == Supplement.Section.IMPORTED
          || Stream.of(old, now)
              .filter(Objects::nonNull)
              .allMatch(value -> phrases.assetGroupOf(value).isPresent())) {
        continue;
      }
      ItemChange change;
      if (either instanceof ObjectEdit) {
        var was = (ObjectEdit) old;
        var is = (ObjectEdit) now;
        var values = ValueChange.of(was, is, installed, phrases.titles());
        change = change(item, either, EditWords.of(was, is, values, phrases.titles()), values);
        if (differInValuesAlone(was, is)) {
          moves.put(change.key(), values);
        }
      } else if (either instanceof Item.Member member && isNewOrGone(member, old, now)) {
        // Told once as a change of the group, however many members it has.
        change = change(new Item(Item.Kind.GROUP, member.groupId()), either, "", ValueChange.NONE);
      } else {
        change = change(item, either, text(item, old, now), ValueChange.NONE);
      }
      if (bySubject.containsKey(change.key())) {
        moves.remove(change.key());
      }
      bySubject.merge(change.key(), change, ItemChange::and);
    }
    return Stream.concat(
            new GroupMoves(phrases, moves).folded(bySubject).stream(),
            AssetGroupDiff.between(phrases.other(), phrases.preferred()).stream())
        .toList();
  }

  private ItemChange change(Item item, Object value, String text, ValueChange values) {
    String subject = item.subject(value);
    Optional<RowKey> object = RowKey.parse(subject);
    return new ItemChange(
        subject,
        phrases.title(item, value),
        text,
        object.flatMap(phrases.titles()::groupOf).orElse(""),
        object.flatMap(phrases.titles()::mapOf).orElse(""),
        values.changedBefore(),
        values.changedAfter(),
        List.of());
  }

  private static boolean differInValuesAlone(@Nullable ObjectEdit old, @Nullable ObjectEdit now) {
    return old != null && now != null
        ? old.withValues(now.values()).equals(now)
        : (old != null ? old : Objects.requireNonNull(now)).isChange();
  }

  private boolean isNewOrGone(Item.Member member, @Nullable Object old, @Nullable Object now) {
    var group = new Item(Item.Kind.GROUP, member.groupId());
    return (old == null || now == null) && (before.get(group) == null || after.get(group) == null);
  }

  private String text(Item item, @Nullable Object old, @Nullable Object now) {
    if (old == null) {
      return added(item, Objects.requireNonNull(now));
    }
    return now == null ? removed(item, old) : changed(item, old, now);
  }

  private String added(Item item, Object value) {
    return switch (value) {
      case Item.Member member -> "joined the group " + phrases.groupName(member.groupId());
      case Change change -> "bytes edited (" + Wording.of(change) + ")";
      default ->
          switch (item.kind()) {
            case PROJECT -> "created as " + Phrases.quoted(value);
            case GROUP ->
                "created with "
                    + Numbers.count(
                        phrases.preferred().groups().get(item.id()).keys().size(), "member");
            case AUTHOR, SETTING, ASSET -> "added " + phrases.of(item, value);
            default -> phrases.of(item, value);
          };
    };
  }

  private String removed(Item item, Object value) {
    return switch (item.kind()) {
      case MEMBER -> "left the group " + phrases.groupName(((Item.Member) value).groupId());
      case CHANGE -> "bytes as installed again";
      case PROJECT, GROUP, ASSET -> "deleted";
      case NAME, DEPENDENCY, INCOMPATIBLE, BINDING, SUPPLIED ->
          "no longer " + phrases.of(item, value);
      default -> "removed " + phrases.of(item, value);
    };
  }

  private String changed(Item item, Object old, Object now) {
    return switch (now) {
      case Item.Member member when old instanceof Item.Member was ->
          member.groupId().equals(was.groupId())
              ? EditWords.REBASED
              : "went from the group "
                  + phrases.groupName(was.groupId())
                  + " to "
                  + phrases.groupName(member.groupId());
      case Change change when old instanceof Change was ->
          change.original().equals(was.original())
              ? "bytes edited again (" + Wording.of(change) + ")"
              : EditWords.REBASED;
      case ConfigBinding binding
          when old instanceof ConfigBinding was && binding.key().equals(was.key()) ->
          EditWords.REBASED;
      case Item.Supplied supplied when old instanceof Item.Supplied was ->
          "now " + phrases.of(item, supplied) + ", was " + Texts.quote(was.value());
      case String text when item.kind() == Item.Kind.MOD ->
          item.id() + " changed from " + Phrases.quoted(old) + " to " + Phrases.quoted(text);
      case String name -> "renamed from " + Phrases.quoted(old) + " to " + Phrases.quoted(name);
      default -> "now " + phrases.of(item, now) + ", was " + phrases.of(item, old);
    };
  }
}
