package org.dawnsmith.compiler;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.Declarations;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.eclipse.jdt.annotation.Nullable;

/** A contributed rule with what it declared. Its class loads when a project first needs it. */
public final class InstalledRule {
  private final Contribution contribution;
  private final String id;
  private final boolean isBuildOnly;
  private final List<Wanted> wanted;
  private final List<Predicate<Entry>> writes;
  private @Nullable Rule rule;

  /** With no kind, the edits that change the row itself. */
  private record Wanted(String layout, Optional<String> kind, boolean unlessCollisionStays) {
    boolean matches(ObjectEdit edit) {
      return edit.target().layout().equals(layout)
          && kind.map(edit.kind()::equals).orElse(edit.isChange());
    }
  }

  InstalledRule(Contribution contribution) {
    this.contribution = contribution;
    id = contribution.id();
    isBuildOnly = contribution.attribute("buildOnly").equals(Optional.of("true"));
    wanted =
        contribution.children("edits").stream()
            .map(
                edits ->
                    new Wanted(
                        edits.required("layout"),
                        edits.attribute("kind"),
                        Declarations.flag(edits, "unlessCollisionStays")))
            .toList();
    writes =
        contribution.children("writes").stream()
            .map(tags -> Registry.entries(tags, "class", "type"))
            .toList();
  }

  /** As declared. */
  public String id() {
    return id;
  }

  /** The id of the bundle that contributes it. */
  public String bundle() {
    return contribution.bundle();
  }

  /** Whether the editor leaves it out. */
  public boolean isBuildOnly() {
    return isBuildOnly;
  }

  /** Whether the rule declared edits of this layout and kind. */
  public boolean takes(ObjectEdit edit) {
    return wanted.stream().anyMatch(edits -> edits.matches(edit));
  }

  /** Whether the rule is not given this edit once the user has chosen that its collision stays. */
  public boolean makesCollisionFollow(ObjectEdit edit) {
    return wanted.stream().anyMatch(edits -> edits.unlessCollisionStays && edits.matches(edit));
  }

  /** As {@link #makesCollisionFollow}, if {@link Rule#mayMoveCollisionOf} agrees. */
  public boolean mayMoveCollisionOf(ObjectEdit edit, Catalog installed) {
    return makesCollisionFollow(edit)
        && contribution.call(() -> rule().mayMoveCollisionOf(edit, installed));
  }

  /** Whether it takes a kind whose rules may add rows to a tag, or move those in it. */
  public boolean mayMoveRows() {
    return wanted.stream()
        .anyMatch(
            edits ->
                edits.kind.flatMap(EditKind::find).filter(kind -> !kind.keepsRows()).isPresent());
  }

  /** Refuses a tag of a class or type that the rule did not declare. */
  public void checkMayWrite(Entry entry) {
    if (writes.stream().noneMatch(declared -> declared.test(entry))) {
      throw new Refusal(
          "The "
              + this
              + " wrote a tag like "
              + entry.tag()
              + ", whose class or type it does not declare; it needs <writes "
              + (entry.reference() >>> 16 == 0x8080
                  ? "class=\"%08X\"".formatted(entry.reference())
                  : "type=\"" + entry.type() + "\"")
              + "/>");
    }
  }

  /** Calls {@link Rule#partition}; a failure names the rule. */
  public String partition(ObjectEdit edit) {
    return contribution.call(() -> rule().partition(edit));
  }

  /** Calls {@link Rule#apply}; a failure names the rule. */
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    contribution.run(() -> rule().apply(edits, context));
  }

  @Override
  public String toString() {
    return contribution.toString();
  }

  private synchronized Rule rule() {
    Rule loaded = rule;
    if (loaded == null) {
      loaded = contribution.create(Rule.class);
      rule = loaded;
    }
    return loaded;
  }
}
