package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.mods.internal.Workshop.QUIET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.internal.plugins.PluginValidator;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.GameValidator;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Validator;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Validators;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginValidatorTest {
  private static final RowKey FIRST = RowKey.parse("810B8006/Placement/150").orElseThrow();
  private static final RowKey SECOND = RowKey.parse("810B8006/Placement/30").orElseThrow();

  @TempDir Path folder;
  private Workshop shop;

  /** Reports only its first error, in words that change with the value. */
  public static final class Ceiling implements Validator {
    @Override
    public void validate(Manifest manifest, Consumer<Problem> problems) {
      manifest.edits().values().stream()
          .filter(edit -> edit.values().position() != null && edit.values().position().z() > 100)
          .limit(1)
          .forEach(
              edit ->
                  problems.accept(
                      Problem.error("at " + edit.values().position()).about(edit.key())));
    }
  }

  /** Reports a warning, and then fails. */
  public static final class Throwing implements Validator {
    @Override
    public void validate(Manifest manifest, Consumer<Problem> problems) {
      problems.accept(Problem.warning("Too plain"));
      throw new IllegalStateException("oops at " + manifest.edits().size());
    }
  }

  /** Compares the installed placements with the edited ones. */
  public static final class Untouched implements GameValidator {
    @Override
    public void validate(Manifest manifest, Tags tags, Consumer<Problem> problems) {
      if (!tags.installed().read(FIRST.source()).equals(tags.edited().read(FIRST.source()))) {
        problems.accept(Problem.error("The placements have changed"));
      }
    }
  }

  @BeforeEach
  void makeProject() {
    shop = Workshop.harbor(folder, "rows");
    shop.save(manifest -> Manifest.named("Plain"), Map.of());
  }

  @Test
  void onlyTheChangeThatBringsAnErrorIsRefused() {
    PluginValidator ceiling = validator(Ceiling.class);
    ProjectState one = at(shop.state(), SECOND, 150);
    ProjectState both = at(one, FIRST, 150);
    Set<String> first = Set.of(FIRST.toString());

    assertRefused(
        () -> Preflight.require(ceiling.newError(one, both, first).stream().toList()),
        FIRST,
        "validator com.example.V of com.example");
    assertEquals(Optional.empty(), ceiling.newError(both, at(both, FIRST, 120), first));
    assertEquals(Optional.empty(), ceiling.newError(both, at(both, FIRST, 50), first));
    assertEquals(Optional.empty(), ceiling.newError(both, one, Set.of()));
  }

  @Test
  void oneThatFailsIsAnErrorThatStopsNoSave() {
    List<Problem> problems = validator(Throwing.class).problems(shop.state());

    assertEquals(
        "Too plain (validator com.example.V of com.example)", problems.getFirst().message());
    assertTrue(problems.getLast().message().contains("com.example.V of com.example failed"));
    assertTrue(problems.getLast().isError());
    assertEquals(
        Optional.empty(),
        validator(Throwing.class)
            .newError(shop.state(), at(shop.state(), FIRST, 7), Set.of(FIRST.toString())));
  }

  @Test
  void oneThatAsksForTheGameSeesTheUnsavedChangeAndIsLeftOutWithoutAGame() {
    PluginValidator untouched = validator(Untouched.class);

    assertEquals(List.of(), untouched.problems(shop.state()));
    assertTrue(untouched.problems(at(shop.state(), FIRST, 7)).getFirst().isError());
    assertEquals(List.of(), untouched.problems(shop.stateWithoutGame()));
    assertTrue(untouched.readsGame());
    assertFalse(validator(Ceiling.class).readsGame());
  }

  private static ProjectState at(ProjectState state, RowKey key, int height) {
    return state.tryOut(
        ObjectEdits.set(key, Values.NONE.withPosition(new Vec3(0, 0, height))), QUIET);
  }

  private static PluginValidator validator(Class<?> type) {
    String xml =
        "<plugin><extension point='%s'><validator id='com.example.V' class='%s'/></extension></plugin>"
            .formatted(Validators.POINT, type.getName());
    var registry = new ClassPathRegistry().add("com.example", xml).registry();
    return new PluginValidator(
        Extensions.find(registry, Validators.POINT, "com.example.V").orElseThrow());
  }
}
