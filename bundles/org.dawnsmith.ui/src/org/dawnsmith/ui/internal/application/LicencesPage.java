package org.dawnsmith.ui.internal.application;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.ProductFolder;
import org.dawnsmith.core.internal.SafeFiles;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.about.InstallationPage;

/** Shows, under About, the licence and the notices that lie beside the product's launcher. */
@NonNullByDefault({})
public final class LicencesPage extends InstallationPage {
  private static final int LARGEST_TEXT = 1 << 20;

  @Override
  public void createControl(Composite parent) {
    Path product = ProductFolder.find().orElseThrow();
    var page = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().applyTo(page);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(page);
    var choice = new Combo(page, SWT.READ_ONLY);
    choice.setItems(
        files(product).map(file -> product.relativize(file).toString()).toArray(String[]::new));
    var text = new Text(page, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, true).hint(700, 300).applyTo(text);
    Runnable show = () -> text.setText(read(product.resolve(choice.getText())));
    choice.addListener(SWT.Selection, event -> show.run());
    choice.select(0);
    show.run();
    setControl(page);
  }

  private static Stream<Path> files(Path product) {
    return Stream.of(
            Stream.of("NOTICES.txt", "LICENSE").map(product::resolve),
            SafeFiles.list(product.resolve("licenses")).stream(),
            SafeFiles.list(product.resolve("runtime/legal/java.base")).stream())
        .flatMap(files -> files);
  }

  private static String read(Path file) {
    try {
      return new String(SafeFiles.read(file, LARGEST_TEXT), StandardCharsets.UTF_8);
    } catch (Refusal refusal) {
      return refusal.getMessage();
    }
  }
}
