import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.emf.codegen.ecore.generator.Generator;
import org.eclipse.emf.codegen.ecore.generator.GeneratorAdapterFactory;
import org.eclipse.emf.codegen.ecore.genmodel.GenModel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelPackage;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenBaseGeneratorAdapter;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenModelGeneratorAdapterFactory;
import org.eclipse.emf.common.util.BasicMonitor;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/**
 * Generates model code without OSGi. Arguments: the bundle folder, and the .genmodel path inside
 * it.
 */
public final class GenerateModel {
  private GenerateModel() {}

  public static void main(String[] args) throws IOException {
    var bundle = Path.of(args[0]).toAbsolutePath();
    String name = bundle.getFileName().toString();
    EcorePlugin.getPlatformResourceMap().put(name, URI.createFileURI(bundle + "/"));
    GeneratorAdapterFactory.Descriptor.Registry.INSTANCE.addDescriptor(
        GenModelPackage.eINSTANCE.getNsURI(), GenModelGeneratorAdapterFactory.DESCRIPTOR);

    var resources = new ResourceSetImpl();
    resources
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("*", new EcoreResourceFactoryImpl());
    var uri = URI.createPlatformResourceURI(name + "/" + args[1], true);
    var model = (GenModel) resources.getResource(uri, true).getContents().get(0);
    model.reconcile();
    model.setCanGenerate(true);
    check(model.diagnose());

    clear(bundle.resolve("target/src-gen"));
    var generator = new Generator();
    generator.setInput(model);
    check(
        generator.generate(model, GenBaseGeneratorAdapter.MODEL_PROJECT_TYPE, new BasicMonitor()));
  }

  /** The generator would keep the classes that the model no longer has. */
  private static void clear(Path output) throws IOException {
    if (Files.exists(output)) {
      try (Stream<Path> files = Files.walk(output)) {
        for (Path file : files.toList().reversed()) {
          Files.delete(file);
        }
      }
    }
  }

  private static void check(Diagnostic result) {
    if (result.getSeverity() >= Diagnostic.ERROR) {
      throw new IllegalStateException(result.toString());
    }
  }
}
