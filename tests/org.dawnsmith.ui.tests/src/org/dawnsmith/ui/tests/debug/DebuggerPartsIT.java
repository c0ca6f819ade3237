package org.dawnsmith.ui.tests.debug;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.dawnsmith.debug.ui.internal.model.StoppingLines;
import org.dawnsmith.debug.ui.internal.steps.StepLayout;
import org.dawnsmith.debug.ui.internal.steps.StepLayout.Cell;
import org.dawnsmith.ui.internal.UserKeys;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.Scheme;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.keys.IBindingService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What needs no project and no game. */
class DebuggerPartsIT {
  private static final String SCRIPT =
      """
      -- A comment

      local function open(context, ...)
        if context then
          run = function(state)
            return f(state)
          end
        else
          local text = [[
      function inside()
      ]] .. name(1)
        end
      end
      """;

  private final IBindingService bindings =
      PlatformUI.getWorkbench().getService(IBindingService.class);

  @ParameterizedTest
  @CsvSource({"1, 4", "3, 4", "4, 4", "5, 6", "6, 6", "7, 9", "8, 9", "10, 11", "12, 0"})
  void aBreakpointGoesToTheNextLineThatRuns(int marked, int expected) {
    int start = SCRIPT.lines().limit(marked - 1).mapToInt(line -> line.length() + 1).sum();

    OptionalInt code = StoppingLines.firstCode(SCRIPT, start);

    assertEquals(
        expected, code.isEmpty() ? 0 : SCRIPT.substring(0, code.getAsInt() + 1).lines().count());
  }

  @Test
  void anEdgeThatSkipsARowPassesBesideItsSteps() {
    StepLayout layout = StepLayout.of(List.of(List.of(), List.of(0), List.of(0), List.of(0, 1, 2)));

    assertEquals(List.of(0, 1, 1, 2), layout.cells().stream().map(Cell::row).toList());
    assertTrue(Math.abs(layout.cells().get(1).x() - layout.cells().get(2).x()) > 0.99);
    Cell lane =
        layout.edges().stream()
            .filter(edge -> edge.from() == 0 && edge.to() == 3)
            .findFirst()
            .orElseThrow()
            .way()
            .get(1);
    assertEquals(1, lane.row());
    assertTrue(
        Stream.of(1, 2).allMatch(step -> Math.abs(layout.cells().get(step).x() - lane.x()) > 0.5));
  }

  @Test
  void aCycleIsLaidOutWithoutItsClosingEdge() {
    StepLayout layout = StepLayout.of(List.of(List.of(2), List.of(0, 1), List.of(1)));

    assertEquals(3, layout.rows());
    assertEquals(2, layout.edges().size());
  }

  @ParameterizedTest
  @CsvSource({
    "M1+F11, org.dawnsmith.live.ui.run",
    "M1+M2+B, org.dawnsmith.ui.buildMod",
    "F2, org.eclipse.ui.edit.rename"
  })
  void eclipsesDebuggerLeavesUsOurKeys(String keys, String command) throws ParseException {
    assertEquals(command, commandOf(keys));
  }

  @Test
  void keysThatAUserSetInEclipsesSchemeWinOverOurs() throws ParseException {
    String key =
        "<keyBinding %s contextId='org.eclipse.ui.contexts.window' keySequence='%s'"
            + " keyConfigurationId='org.eclipse.ui.defaultAcceleratorConfiguration'/>";
    try {
      storeKeys(
          key.formatted("commandId='org.dawnsmith.ui.installMod'", "CTRL+F11")
              + key.formatted("commandId='org.dawnsmith.live.ui.run'", "CTRL+F12")
              + key.formatted("", "CTRL+SHIFT+B"));

      UserKeys.keep(bindings);

      assertEquals("org.dawnsmith.ui.installMod", commandOf("M1+F11"));
      assertEquals("org.dawnsmith.live.ui.run", commandOf("M1+F12"));
      assertEquals("nothing", commandOf("M1+M2+B"));
      assertEquals("org.eclipse.ui.edit.rename", commandOf("F2"));
    } finally {
      storeKeys("");
    }
  }

  /** A saved workbench names no scheme for a key of the default one, so that must never change. */
  @Test
  void ourSchemeIsActiveButNotTheDefault() {
    assertEquals("org.dawnsmith.ui.keys", bindings.getActiveScheme().getId());
    assertEquals(IBindingService.DEFAULT_DEFAULT_ACTIVE_SCHEME_ID, bindings.getDefaultSchemeId());
  }

  @Test
  void theEmacsSchemeHasOurKeysToo() throws ParseException, IOException {
    Scheme ours = bindings.getActiveScheme();
    try {
      bindings.savePreferences(
          bindings.getScheme("org.eclipse.ui.emacsAcceleratorConfiguration"),
          bindings.getBindings());

      assertTrue(bindings.getActiveScheme().getId().contains("emacs"));
      assertEquals("org.dawnsmith.live.ui.run", commandOf("M1+F11"));
      assertEquals("org.dawnsmith.ui.buildMod", commandOf("M1+M2+B"));
      assertEquals("org.eclipse.ui.edit.rename", commandOf("F2"));
    } finally {
      bindings.savePreferences(ours, bindings.getBindings());
    }
  }

  /** As the preference page for keys does. */
  private void storeKeys(String elements) {
    String name = "org.eclipse.ui.commands";
    InstanceScope.INSTANCE
        .getNode("org.eclipse.ui.workbench")
        .put(name, "<" + name + ">" + elements + "</" + name + ">");
    bindings.readRegistryAndPreferences(
        PlatformUI.getWorkbench().getService(ICommandService.class));
    assertDoesNotThrow(
        () -> bindings.savePreferences(bindings.getActiveScheme(), bindings.getBindings()));
  }

  private String commandOf(String keys) throws ParseException {
    Binding match = bindings.getPerfectMatch(KeySequence.getInstance(keys));
    return match == null ? "nothing" : match.getParameterizedCommand().getId();
  }
}
