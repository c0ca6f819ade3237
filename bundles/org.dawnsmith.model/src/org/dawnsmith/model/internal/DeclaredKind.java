package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.IdentityScheme;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Placer;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;

/** One {@code kind} element, read and checked as a whole when it is made. */
final class DeclaredKind implements EditKind {
  private static final String EVERY_LAYOUT = "*";
  private static final String DOTTED_LAYOUTS = "*.*";
  private static final String MODEL = "{model}";

  private final Contribution declaration;
  private final String id;
  private final Effect effect;
  private final List<String> layouts;
  private final List<String> exceptLayouts;
  private final Set<Values.Field> fields;
  private final Set<Values.Field> required;
  private final boolean needsPositiveScale;
  private final boolean keepsRows;
  private final ModelUse modelUse;
  private final OptionalInt modelClass;
  private final String wording;
  private final List<Caveat> caveats = new ArrayList<>();
  private final Lazy<IdentityScheme> scheme;

  private record Caveat(String text, Set<Values.Field> ifSet) {
    static Caveat of(Contribution element) {
      return new Caveat(element.required("text"), Declarations.fields(element, "ifSet"));
    }

    boolean holds(ObjectEdit edit) {
      return edit.values().fields().containsAll(ifSet);
    }
  }

  DeclaredKind(Contribution declaration) {
    this.declaration = declaration;
    id = Declarations.kindId(declaration);
    effect = Declarations.constant(declaration, "effect", Effect.class);
    declaration.required("layouts");
    layouts = declaration.words("layouts");
    exceptLayouts = declaration.words("exceptLayouts");
    fields = Declarations.fields(declaration, "fields");
    required = Declarations.fields(declaration, "required");
    needsPositiveScale = Declarations.flag(declaration, "positiveScale");
    keepsRows = Declarations.flag(declaration, "keepsRows") || effect == Effect.CHANGES;
    modelUse =
        declaration.attribute("model").isPresent()
            ? Declarations.constant(declaration, "model", ModelUse.class)
            : ModelUse.NONE;
    modelClass =
        declaration.attribute("modelClass").isPresent()
            ? OptionalInt.of(declaration.number("modelClass", 16))
            : OptionalInt.empty();
    wording = declaration.attribute("wording").orElseGet(this::plainWording);
    declaration.children("caveat").forEach(caveat -> caveats.add(Caveat.of(caveat)));
    scheme =
        new Lazy<>(
            () ->
                declaration.attribute("class").isPresent()
                    ? declaration.create(IdentityScheme.class)
                    : (baseline, source, random) -> random);
    checkConsistent();
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String bundle() {
    return declaration.bundle();
  }

  @Override
  public Effect effect() {
    return effect;
  }

  @Override
  public boolean takes(String layout) {
    return names(layout)
        || !exceptLayouts.contains(layout)
            && (layouts.contains(EVERY_LAYOUT)
                || layouts.contains(DOTTED_LAYOUTS) && layout.contains("."));
  }

  @Override
  public boolean names(String layout) {
    return layouts.contains(layout);
  }

  @Override
  public Set<Values.Field> fields() {
    return fields;
  }

  @Override
  public ModelUse modelUse() {
    return modelUse;
  }

  @Override
  public boolean takesModel(Entry model) {
    return modelUse != ModelUse.NONE && modelClass.orElse(model.reference()) == model.reference();
  }

  @Override
  public boolean keepsRows() {
    return keepsRows;
  }

  @Override
  public Optional<String> breach(ObjectEdit edit) {
    String layout = edit.target().layout();
    Values values = edit.values();
    if (!takes(layout)) {
      return Optional.of(id + " does not go with the layout " + layout);
    } else if (effect == Effect.ADDS && edit.target().identity() == 0) {
      return Optional.of("an added object needs an identity other than 0");
    }
    for (Values.Field field : Values.Field.values()) {
      if (values.has(field) && !fields.contains(field)) {
        return Optional.of(
            id
                + (fields.isEmpty()
                    ? " sets no values"
                    : " sets only " + Declarations.words(fields)));
      } else if (!values.has(field) && required.contains(field)) {
        return Optional.of(id + " needs its " + Declarations.word(field) + " set");
      }
    }
    if (modelUse == ModelUse.NONE && edit.model() != null) {
      return Optional.of(id + " cannot have a model");
    } else if (modelUse == ModelUse.REQUIRED
        && !(edit.model() instanceof Tag model && model.value() != 0)) {
      return Optional.of(id + " needs a model");
    } else if (needsPositiveScale && values.scale() instanceof Float scale && scale < 0) {
      return Optional.of("the scale must be above zero for " + id);
    } else if (effect == Effect.CHANGES && values.isEmpty()) {
      return Optional.of("the edit sets no value");
    }
    return Optional.empty();
  }

  @Override
  public String wording(ObjectEdit edit) {
    return wording
        .replace(MODEL, edit.model() instanceof Tag model ? model.toString() : "")
        .strip();
  }

  @Override
  public List<String> caveats(ObjectEdit edit) {
    return caveats.stream().filter(caveat -> caveat.holds(edit)).map(Caveat::text).toList();
  }

  @Override
  public long identity(Catalog baseline, RowRef source, long random) {
    long identity = declaration.call(() -> scheme.get().identity(baseline, source, random));
    if (identity <= 0 || identity >= Identities.LIMIT) {
      throw declaration.broken(
          "gave the identity " + identity + ", which is not from 1 to below 2^53");
    }
    return identity;
  }

  @Override
  public OptionalLong ofSet(String name) {
    return declaration.call(() -> scheme.get().ofSet(name));
  }

  @Override
  public Optional<RowKey> rowFor(Catalog installed, Tag model, Tag holder) {
    return declaration.attribute("placer").isEmpty()
        ? Optional.empty()
        : declaration.call(
            () -> declaration.create("placer", Placer.class).rowFor(installed, model, holder));
  }

  @Override
  public String toString() {
    return declaration.toString();
  }

  private String plainWording() {
    return switch (effect) {
      case CHANGES -> "";
      case ADDS -> modelUse == ModelUse.REQUIRED ? "placed " + MODEL : "added copy";
      case REMOVES -> "removed";
    };
  }

  private void checkConsistent() {
    if (!fields.containsAll(required)) {
      throw declaration.broken("requires a value that is not among its \"fields\"");
    } else if (effect == Effect.REMOVES && !fields.isEmpty()) {
      throw declaration.broken("removes, and so can have no \"fields\"");
    } else if (effect == Effect.CHANGES && fields.isEmpty()) {
      throw declaration.broken("changes, and so needs \"fields\"");
    } else if (effect != Effect.ADDS && modelUse != ModelUse.NONE) {
      throw declaration.broken("has a \"model\", which only a kind that adds can have");
    } else if (effect == Effect.CHANGES
        && id.contains(".")
        && layouts.stream().anyMatch(layout -> !layout.contains(".") || layout.contains("*"))) {
      throw declaration.broken(
          "changes rows, and so must name its layouts, none of them built in: a row has only one such edit");
    }
  }
}
