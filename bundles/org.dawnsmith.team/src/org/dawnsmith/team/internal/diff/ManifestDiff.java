package org.dawnsmith.team.internal.diff;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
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
    phrases = new Phrases(after.orElse(Manifest.named("")), before.orElse(Manifest.named("")));
  }

  /** One difference for each subject, so that an object that was moved and named is one line. */
  public List<ItemChange> differences() {
    var bySubject = new LinkedHashMap<String, ItemChange>();
    for (Item item : ManifestItems.differing(before, after)) {
      Object old = before.get(item);
      Object now = after.get(item);
      Object either = now != null ? now : Objects.requireNonNull(old);
      // A group's own line tells of its parts, and so of their changes by hand.
      if (either instanceof Item.Supplied note && note.section() == Supplement.Section.HAND_EDITS
          || Stream.of(old, now)
              .filter(Objects::nonNull)
              .allMatch(value -> phrases.assetGroupOf(value).isPresent())) {
        continue;
      }
      Item about = item;
      String text = text(item, old, now);
      // Told once as a change of the group, however many members it has.
      if (either instanceof Item.Member member && isNewOrGone(member, old, now)) {
        about = new Item(Item.Kind.GROUP, member.groupId());
        text = "";
      }
      bySubject.merge(
          about.subject(either),
          new ItemChange(about.subject(either), phrases.title(about, either), text),
          ManifestDiff::joined);
    }
    return Stream.concat(
            bySubject.values().stream(),
            AssetGroupDiff.between(phrases.other(), phrases.preferred()).stream())
        .toList();
  }

  private static ItemChange joined(ItemChange first, ItemChange second) {
    return second.text().isEmpty()
        ? first
        : new ItemChange(first.key(), first.title(), first.text() + ", " + second.text());
  }

  private boolean isNewOrGone(Item.Member member, @Nullable Object old, @Nullable Object now) {
    var group = new Item(Item.Kind.GROUP, member.groupId());
    return (old == null || now == null) && (before.get(group) == null || after.get(group) == null);
  }

  private String text(Item item, @Nullable Object old, @Nullable Object now) {
    if (item.kind() == Item.Kind.EDIT) {
      return EditWords.of((ObjectEdit) old, (ObjectEdit) now, installed);
    } else if (old == null) {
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
