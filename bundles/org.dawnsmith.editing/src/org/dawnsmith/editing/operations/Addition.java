package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Declarations;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An object for {@link Additions#add}. It holds all that it needs, so it can wait on a clipboard.
 *
 * @param source the row that it is made from; for a copy of a new object, with that one's identity
 * @param values in that row's own space; all those are set that the object can have
 * @param isNumbered whether it gets the next free name of this one's stem, such as crate_11
 * @param model what it shows, if its kind takes a model
 * @param collisionStays whether it gets no collision, as a copy of a new object that has none
 */
public record Addition(
    EditKind kind,
    RowRef source,
    Values values,
    String name,
    boolean isNumbered,
    @Nullable Tag model,
    boolean collisionStays) {
  private static final Pattern SET_NAME = Pattern.compile("\\w{1,64}");
  private static final Values NEUTRAL = Values.of(Pose.IDENTITY);

  /**
   * A copy of an installed or new object, exactly where that is.
   *
   * @throws Refusal if {@link Additions#whyNotCopied} gives a reason
   */
  public static Addition copyOf(ProjectState state, RowKey key) {
    if (Additions.whyNotCopied(state.registry(), key).orElse(null) instanceof String reason) {
      throw Refusal.about(key, reason);
    }
    ObjectInfo object = state.object(key);
    EditKind kind =
        key.isAddition()
            ? EditKind.find(key.kind()).orElseThrow()
            : EditKind.of(EditKind.Effect.ADDS, key.layout()).stream()
                .filter(EditKind::copies)
                .findFirst()
                .orElseThrow();
    Tag model = object.edit().orElse(null) instanceof ObjectEdit edit ? edit.model() : null;
    String label = object.name().orElseGet(() -> labelOf(state, object, model));
    return new Addition(
        kind,
        object.reference(),
        settable(kind, object.layout(), object.current()),
        label,
        true,
        model,
        key.isAddition() && state.manifest().collisionStays(key.toString()));
  }

  /**
   * A model, such as a static mesh or an entity, at the origin of a tag that can hold it, such as a
   * container.
   *
   * @throws Refusal if no edit kind puts a model into such a tag
   */
  public static Addition placing(ProjectState state, Tag model, Tag holder) {
    Catalog game = state.game();
    Optional<Entry> entry = state.baseline().catalog().find(model);
    for (EditKind kind : EditKind.installed()) {
      if (entry.filter(kind::takesModel).isPresent()
          && kind.rowFor(game, model, holder).orElse(null) instanceof RowKey row) {
        return placing(state, model, row);
      }
    }
    var rows = new ArrayList<RowKey>();
    for (InstalledLayout layout :
        game.find(holder).map(state.registry()::layoutsIn).orElse(List.of())) {
      if (placingKind(state, model, layout.id()).isPresent()) {
        layout.rows(game, holder).forEach(row -> rows.add(layout.key(row)));
      }
    }
    if (rows.isEmpty()) {
      throw Refusal.about(
          holder,
          "it is not a container (class 80808A54) of the game, or another tag that takes new objects; \"objects --json\" gives the container of each static");
    }
    return placing(state, model, rows.getFirst());
  }

  /**
   * A model at the origin of a row's space, as a new object that is made from that row.
   *
   * @throws Refusal if no edit kind does that
   */
  public static Addition placing(ProjectState state, Tag model, RowKey row) {
    ObjectInfo object = state.object(row.row());
    EditKind kind =
        placingKind(state, model, row.layout())
            .orElseThrow(
                () ->
                    Refusal.about(
                        row, "no installed edit kind places a model with such an object"));
    return new Addition(
        kind,
        object.reference(),
        settable(kind, object.layout(), NEUTRAL.over(object.current())),
        labelOf(state, object, model),
        true,
        model,
        false);
  }

  /** The installed row that it is made from. */
  public RowKey row() {
    return source.key();
  }

  /**
   * With the values that are set in place of its own.
   *
   * @throws Refusal for a value that such an object does not have, unless it changes nothing
   */
  public Addition with(Values changed) {
    for (Values.Field field : changed.fields()) {
      if (!values.has(field) && !changed.agrees(NEUTRAL, field)) {
        throw Refusal.about(
            row(),
            "a new object has no "
                + Declarations.word(field)
                + "; it takes only "
                + Declarations.words(values.fields()));
      }
    }
    return new Addition(
        kind,
        source,
        changed.keeping(values::has).over(values),
        name,
        isNumbered,
        model,
        collisionStays);
  }

  /**
   * In the set of that name, which may be a new one, and named after it.
   *
   * @throws Refusal unless such objects belong to sets, as spawn points do
   */
  public Addition inSet(String set) {
    if (!SET_NAME.matcher(set).matches()) {
      throw Refusal.about(
          row(), Texts.quote(set) + " cannot name a set; use 1 to 64 letters, digits and _");
    }
    long identity =
        kind.ofSet(set)
            .orElseThrow(() -> Refusal.about(row(), "only a spawn point can belong to a set"));
    var row = new RowRef(row(), source.length(), source.index(), identity, source.sha256());
    return new Addition(
        kind, row, values, isNumbered ? set : name, isNumbered, model, collisionStays);
  }

  /** Under exactly that name. */
  public Addition named(String newName) {
    return new Addition(kind, source, values, newName, false, model, collisionStays);
  }

  /** If none takes the model's class, any: its rule can say best what is wrong with the model. */
  private static Optional<EditKind> placingKind(ProjectState state, Tag model, String layout) {
    Optional<Entry> entry = state.baseline().catalog().find(model);
    List<EditKind> kinds =
        EditKind.of(EditKind.Effect.ADDS, layout).stream()
            .filter(kind -> kind.modelUse() != EditKind.ModelUse.NONE)
            .toList();
    return kinds.stream()
        .filter(kind -> entry.filter(kind::takesModel).isPresent())
        .findFirst()
        .or(() -> kinds.stream().findFirst());
  }

  private static Values settable(EditKind kind, InstalledLayout layout, Values values) {
    return layout.inheritedFrom(values).keeping(kind.fields()::contains);
  }

  private static String labelOf(ProjectState state, ObjectInfo object, @Nullable Tag model) {
    Catalog catalog = state.baseline().catalog();
    return (model == null ? object.layout().ownLabel(catalog, object.row()) : catalog.name(model))
        // The game's names end in what the tag is, as crate:entity does.
        .map(name -> name.replaceFirst("(?<=.):[^:]*$", ""))
        .orElse(object.layout().traits().label().toLowerCase(Locale.ROOT).replace(' ', '_'));
  }
}
