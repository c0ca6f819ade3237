package org.dawnsmith.compiler.internal.result;

import java.util.Optional;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.steps.LayeredCatalog;
import org.dawnsmith.compiler.internal.steps.RowIdentities;
import org.dawnsmith.compiler.internal.steps.StepPosition;
import org.dawnsmith.compiler.internal.steps.Steps;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;

/** The {@link CompileResult#keyedCatalog} of a finished compile. Making one costs nothing. */
public class KeyedCatalog extends LayeredCatalog {
  private final Catalog baseline;
  private final Steps steps;

  public KeyedCatalog(Catalog baseline, Steps steps) {
    super(baseline, steps.writes(), StepPosition.END);
    this.baseline = baseline;
    this.steps = steps;
  }

  /** A generated entry has no earlier version, and no installed rows. */
  @Override
  public Optional<OverlayCatalog.Item> written(Tag tag) {
    PersistentMap<StepPosition, RowIdentities> moving = steps.identities().of(tag);
    return moving.isEmpty() || baseline.find(tag).isEmpty()
        ? super.written(tag)
        : moving.firstKey().lastBefore(steps.writes().steps().of(tag));
  }
}
