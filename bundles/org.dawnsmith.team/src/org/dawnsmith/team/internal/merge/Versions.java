package org.dawnsmith.team.internal.merge;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.framework.Version;

/**
 * Three versions of one item, merged value by value.
 *
 * @param preferred gives each value that both sides changed, and differently
 */
record Versions<T>(T base, T ours, T theirs, Side preferred) {
  /** One field of an item. */
  private interface Field<T> {
    @Nullable
    Object of(T item);
  }

  /** The merge of an item that both sides have changed, and differently. Null is absent. */
  static @Nullable Object merge(
      @Nullable Object base, @Nullable Object ours, @Nullable Object theirs, Side preferred) {
    Object whole = preferred == Side.OURS ? ours : theirs;
    return switch (ours != null ? ours : theirs) {
      case ObjectEdit edit when isEditOfOneRow(edit, ours, theirs) -> {
        // No edit is an edit that sets nothing, so a revert merges with a change of another value.
        ObjectEdit none = edit.withValues(Values.NONE);
        ObjectEdit merged =
            edit(
                new Versions<>(
                    editOr(base, none), editOr(ours, none), editOr(theirs, none), preferred));
        yield merged.values().isEmpty() && !merged.isRemoval() ? null : merged;
      }
      case ObjectEdit a
          when base instanceof ObjectEdit old
              && a == ours
              && !NewObjects.isCounted(a)
              && theirs instanceof ObjectEdit b
              && a.target().equals(b.target()) ->
          edit(new Versions<>(old, a, b, preferred));
      case Change a
          when a == ours
              && theirs instanceof Change b
              && a.original().equals(b.original())
              && a.result().equals(b.result()) ->
          first(a, b);
      case Asset a when base instanceof Asset old && a == ours && theirs instanceof Asset b ->
          asset(new Versions<>(old, a, b, preferred));
      case ModDetails.Setting a
          when base instanceof ModDetails.Setting old
              && a == ours
              && theirs instanceof ModDetails.Setting b ->
          setting(new Versions<>(old, a, b, preferred));
      case Item.Supplied need when need.isNeed() ->
          // Whoever raised a need has used the plugin since, so that also wins over dropping it.
          theirs instanceof Item.Supplied other ? higher(need, other) : need;
      case null, default -> whole;
    };
  }

  /** The version whose value of a field is the merged one. */
  private T by(Field<T> field) {
    if (Objects.equals(field.of(theirs), field.of(base))
        || Objects.equals(field.of(theirs), field.of(ours))) {
      return ours;
    }
    return Objects.equals(field.of(ours), field.of(base)) ? theirs : preferred.of(ours, theirs);
  }

  /** Whether the values set those of an installed row, which is the same row on both sides. */
  private static boolean isEditOfOneRow(
      ObjectEdit edit, @Nullable Object ours, @Nullable Object theirs) {
    return (edit.isChange() || edit.isRemoval() && ours != null && theirs != null)
        && editOr(theirs, edit).target().equals(edit.target());
  }

  private static ObjectEdit editOr(@Nullable Object value, ObjectEdit none) {
    return value instanceof ObjectEdit edit ? edit : none;
  }

  private static ObjectEdit edit(Versions<ObjectEdit> edits) {
    // A new object's label is its name. Any other is not worth a conflict.
    Side labelSide = first(edits.ours, edits.theirs) == edits.ours ? Side.OURS : Side.THEIRS;
    Versions<ObjectEdit> labels =
        !edits.ours.isChange() && !edits.ours.isRemoval()
            ? edits
            : new Versions<>(edits.base, edits.ours, edits.theirs, labelSide);
    return new ObjectEdit(
        edits.by(ObjectEdit::kind).kind(),
        edits.ours.target(),
        labels.by(ObjectEdit::name).name(),
        new Values(
            edits.by(edit -> edit.values().position()).values().position(),
            edits.by(edit -> edit.values().rotation()).values().rotation(),
            edits.by(edit -> edit.values().scale()).values().scale(),
            edits.by(edit -> edit.values().bounds()).values().bounds()),
        edits.by(ObjectEdit::model).model());
  }

  private static Asset asset(Versions<Asset> assets) {
    Asset content = assets.by(asset -> Arrays.asList(asset.content(), asset.base()));
    return new Asset(
        content.id(),
        assets.by(Asset::name).name(),
        content.path(),
        content.content(),
        assets.by(Asset::entry).entry(),
        content.base());
  }

  private static ModDetails.Setting setting(Versions<ModDetails.Setting> settings) {
    ModDetails.Setting value =
        settings.by(setting -> List.of(setting.type(), setting.defaultValue()));
    return new ModDetails.Setting(
        value.key(),
        value.type(),
        value.defaultValue(),
        settings.by(ModDetails.Setting::name).name());
  }

  private static Item.Supplied higher(Item.Supplied a, Item.Supplied b) {
    int order = Version.parseVersion(a.value()).compareTo(Version.parseVersion(b.value()));
    return order == 0 ? first(a, b) : order > 0 ? a : b;
  }

  /** One of two that are equally good: the same one whichever side is ours. */
  private static <T extends Record> T first(T a, T b) {
    return a.toString().compareTo(b.toString()) <= 0 ? a : b;
  }
}
