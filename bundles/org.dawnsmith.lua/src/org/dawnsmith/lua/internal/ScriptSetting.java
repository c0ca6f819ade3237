package org.dawnsmith.lua.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.lua.internal.checks.ScriptChecks;
import org.dawnsmith.lua.internal.flow.Lexicon;
import org.dawnsmith.lua.internal.values.Value;
import org.eclipse.jdt.annotation.NonNull;

/**
 * The project and the game, as one script finds them.
 *
 * @param stem the folder below {@code scripts} that the script is in; empty if there is none
 */
record ScriptSetting(
    Modules modules,
    String stem,
    @NonNull Lexicon lexicon,
    @NonNull Optional<List<String>> configKeys)
    implements ScriptChecks.Setting {
  @Override
  public boolean lacksModule(String name) {
    return modules.path().generated().isPresent()
        && modules.find(name).isEmpty()
        && (modules.path().hasSdk() || !SearchPath.isGenerated(name));
  }

  @Override
  public List<String> modulesLike(String name) {
    return modules.path().beside(name);
  }

  @Override
  public List<String> routeTo(Path file, String module) {
    return modules.routeTo(file, module);
  }

  @Override
  public boolean isRunByGame() {
    return activity().isPresent();
  }

  @Override
  public Value mission() {
    return activity()
        .flatMap(activity -> Scripts.mission(modules, activity.missionKey()))
        .<Value>map(SdkMission::table)
        .orElse(Value.UNKNOWN);
  }

  Optional<Activity> activity() {
    return stem.isEmpty() ? Optional.empty() : Activity.all(modules, stem).stream().findFirst();
  }
}
