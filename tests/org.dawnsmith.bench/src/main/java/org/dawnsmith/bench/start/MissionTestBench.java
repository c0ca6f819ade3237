package org.dawnsmith.bench.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;

/** {@code test} as a whole process: ten minutes of the sample's mission, and only its start. */
public final class MissionTestBench implements Benchmark {
  private static final Amount SECOND = Amount.nanoseconds(1e9);

  /** The sample's script is idle while it waits, so a timer has it go through its steps. */
  private static final String TICKS =
      """
      local start, elapsed = program.on_start, program.on_event_timer_elapsed
      function program.on_start(context, state)
        start(context, state)
        context:start_timer("tick", %1$d)
      end
      function program.on_event_timer_elapsed(context, state, event)
        elapsed(context, state, event)
        handle(context, state, event)
        if event.timer_name == "tick" then
          context:set_variable("ticks", (state:variable("ticks") or 0) + 1)
          context:start_timer("tick", %1$d)
        end
      end
      return program
      """;

  private static final String TEN_MINUTES =
      """
      test("ten minutes", function()
        local game = require("tests.route").to_the_fight()
        game:wait(600)
        expect.that(game:variable("ticks") > 500)
        game:autoplay()
      end)
      """;

  @Override
  public String name() {
    return "mission-tests";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    var user = new User(worlds.scratch());
    List<Amount> times =
        Timing.medians(
            2,
            7,
            test(worlds, user, 1000, "test('start', function() start() end)"),
            test(worlds, user, 1000, TEN_MINUTES),
            test(worlds, user, 100, TEN_MINUTES));
    Amount start = times.getFirst();
    return List.of(
        new Ratio("`test` of ten minutes / of the start alone", times.get(1), start, Goal.none()),
        new Ratio(
            "those ten minutes beyond the start / one second",
            beyond(start, times.get(1)),
            SECOND,
            Goal.within(1)),
        new Ratio(
            "the same with ten callbacks a second / one second",
            beyond(start, times.get(2)),
            SECOND,
            Goal.none()));
  }

  private static Amount beyond(Amount start, Amount whole) {
    return Amount.nanoseconds(Math.max(0, whole.value() - start.value()));
  }

  private static Timing.Round test(Worlds worlds, User user, int tickMillis, String text)
      throws IOException {
    Path project = worlds.project(Worlds.Size.SMALL);
    Path controller = project.resolve("scripts/lamp_oil/lamp_oil.lua");
    Files.writeString(
        controller,
        Files.readString(controller).replace("return program\n", TICKS.formatted(tickMillis)));
    Path file = Files.writeString(project.resolve("tests/timed.lua"), text);
    Path launcher = worlds.product().resolve("dawnsmith");
    Path game = worlds.game(Worlds.Size.SMALL);
    return Timing.whole(
        () -> user.run(launcher, "test", file, "--project", project, "--game", game));
  }
}
