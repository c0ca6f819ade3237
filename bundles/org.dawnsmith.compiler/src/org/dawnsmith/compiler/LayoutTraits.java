package org.dawnsmith.compiler;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Declarations;

/** How the objects of a layout look, and what can be done with them. It loads no class. */
public final class LayoutTraits {
  private final String layout;
  private final Optional<Contribution> declaration;
  private final List<String> collisionOf;
  private final boolean isScripted;
  private final Set<Values.Field> converted;

  LayoutTraits(Contribution declaration, String layout, Set<Values.Field> fields) {
    this.layout = layout;
    this.declaration = Optional.of(declaration);
    collisionOf = declaration.words("collisionOf");
    isScripted = Declarations.flag(declaration, "scripted");
    converted =
        declaration.attribute("converted").isPresent()
            ? Declarations.fields(declaration, "converted")
            : fields;
  }

  /** Of a layout that is not installed. */
  LayoutTraits(String layout) {
    this.layout = layout;
    declaration = Optional.empty();
    collisionOf = List.of();
    isScripted = false;
    converted = Set.of();
  }

  /** The word for one such object, such as "Spawn point". */
  public String label() {
    return text("label").orElse(layout.substring(layout.lastIndexOf('.') + 1));
  }

  /**
   * The word for one of the IDE's icons, such as "light"; or, if it has a dot, the path of an image
   * in the layout's {@linkplain InstalledLayout#bundle bundle}.
   */
  public String icon() {
    return text("icon").orElse("marker");
  }

  /** Whole sentences about what does not follow such an object when it moves. */
  public Optional<String> caveat() {
    return text("caveat");
  }

  /** Why such an object cannot be in a group, in words that follow its KEY; empty if it can. */
  public Optional<String> whyNotGrouped() {
    return text("notGrouped");
  }

  /** Why an installed object of this layout cannot be copied; empty if an edit kind can do that. */
  public Optional<String> whyNotCopied() {
    return EditKind.of(EditKind.Effect.ADDS, layout).stream().anyMatch(EditKind::copies)
        ? Optional.empty()
        : Optional.of(cannotBe("copied", "notCopied"));
  }

  /**
   * Why an installed object of this layout cannot be removed; empty if an edit kind can do that.
   */
  public Optional<String> whyNotRemoved() {
    return EditKind.of(EditKind.Effect.REMOVES, layout).isEmpty()
        ? Optional.of(cannotBe("removed", "notRemoved"))
        : Optional.empty();
  }

  /** Whether the rows are instances of collision, which may follow another object. */
  public boolean isCollision() {
    return !collisionOf.isEmpty();
  }

  /** The layouts whose objects these rows are the collision of. */
  public List<String> collisionOf() {
    return collisionOf;
  }

  /** Whether the objects belong to a mission, whose scripts can name them. */
  public boolean isScripted() {
    return isScripted;
  }

  /** The values that converting a byte delta turns into edits. */
  public Set<Values.Field> converted() {
    return converted;
  }

  private String cannotBe(String done, String attribute) {
    String reason =
        text(attribute).orElse("no installed edit kind does that for the layout " + layout);
    return "it cannot be " + done + ": " + reason;
  }

  private Optional<String> text(String attribute) {
    return declaration.flatMap(element -> element.attribute(attribute));
  }
}
