package org.dawnsmith.bench;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The results of the JMH methods of one class, by method name. */
public final class Jmh {
  private final Map<String, RunResult> results = new HashMap<>();

  private Jmh() {}

  /** Runs each method in a fork, where {@link Worlds#open} finds the same worlds. */
  public static Jmh run(Class<?> methods) throws RunnerException {
    var options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(methods.getCanonicalName() + "."))
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .warmupIterations(2)
            .warmupTime(TimeValue.seconds(1))
            .measurementIterations(5)
            .measurementTime(TimeValue.seconds(1))
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    var jmh = new Jmh();
    for (RunResult result : new Runner(options).run()) {
      jmh.results.put(result.getPrimaryResult().getLabel(), result);
    }
    return jmh;
  }

  /** The time of one call, in the median of the iterations. */
  public Amount time(String method) {
    return Amount.nanoseconds(
        results.get(method).getPrimaryResult().getStatistics().getPercentile(50));
  }

  /** The bytes that one call allocates. */
  public Amount allocation(String method) {
    return Amount.bytes(
        results.get(method).getSecondaryResults().get("gc.alloc.rate.norm").getScore());
  }
}
